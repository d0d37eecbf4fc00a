/** A word in a name that marks the file as made for sharing: `.env.example`, `sample.env`. */
const SHAREABLE =
  /(?:^|[._-])(?:examples?|samples?|templates?|tmpl|tpl|dist|defaults?|schema|skel|stub|dummy|fake)(?:$|[._-])/;

/** Code and prose about secrets, such as `.env.d.ts`, hold none. */
const SOURCE =
  /\.(?:[cm]?[jt]sx?|py|rb|go|rs|md|mdx|rst|html|j2|jinja2?|erb|pub|gpg|age|enc|vault)$/;

const SECRET_NAMES = [
  /^\.env(?:$|[._~-])|\.env$|\.env\.local$|^\.dev\.vars(?:$|\.)/,
  /^id_(?:rsa|dsa|ecdsa|ed25519)|^ssh_host_\w+_key$/,
  /\.(?:key|p8|p12|pfx|ppk|jks|keystore|kdbx|keytab)$/,
  /^[._]netrc$|^\.(?:pgpass|pypirc|git-credentials|htpasswd|vault-token|s3cfg|boto|dockercfg)$/,
  /^\.(?:my|mylogin)\.cnf$|^\.vault[_-]pass|^kubeconfig(?:\.ya?ml)?$|\.kubeconfig$/,
  /^\.?(?:credentials|secrets?)\.(?:json|ya?ml|toml|ini|tfvars|tfrc\.json)$|^\.secrets$/,
  /^client_secrets?.*\.json$|service[_-]?account(?:[_-]?key)?\.json$|-firebase-adminsdk-.*\.json$/,
  /^application_default_credentials\.json$|\.tfstate(?:\.backup)?$/,
];

const SECRET_PATHS = [
  /\/\.ssh\/(?!(?:config|known_hosts|authorized_keys|allowed_signers)\b)[^/]/,
  /\/\.gnupg\/(?:private-keys-v1\.d(?:\/|$)|secring\.gpg$)/,
  /\/\.aws\/(?:credentials$|(?:sso|cli)\/cache\/)/,
  /\/\.azure\/(?:accesstokens\.json|msal_token_cache\.\w+|service_principal_entries\.\w+)$/,
  /\/gcloud\/(?:credentials\.db$|access_tokens\.db$|legacy_credentials\/)/,
  /\/(?:\.kube\/config|\.docker\/config\.json|containers\/auth\.json|\.?composer\/auth\.json)$/,
  /\/(?:\.config\/gh|github cli)\/hosts\.yml$|\/\.config\/(?:hub|rclone\/rclone\.conf)$/,
  /\/\.(?:cargo|gem)\/credentials$|\/huggingface\/token$|\/sops\/age\/keys\.txt$/,
  // A project's .npmrc holds settings and is meant to be committed. The user's holds tokens.
  /(?:^\/~|^\/+root|\/(?:home|users)\/[^/]+)\/\.npmrc$/,
];

/** Certificates and public keys share these endings with private keys. */
const PUBLIC_HALF =
  /(?:^|[._-])(?:ca|cacerts?|certs?|certificates?|crt|csr|chain|fullchain|bundle|roots?|pub|public|pubkey|publickey|dhparams?)(?:$|[._\d-])/;
const PRIVATE_HALF = /priv|[._-]key\./;

/** Whether a file of this name usually holds credentials. It reads nothing from disk. */
export function isSecretFile(path: string): boolean {
  const normal = `/${path.replaceAll('\\', '/').toLowerCase()}`;
  const name = normal.slice(normal.lastIndexOf('/') + 1);
  if (name.endsWith('.pub')) return false;
  if (SECRET_PATHS.some((pattern) => pattern.test(normal))) return true;
  if (SOURCE.test(name)) return false;
  if (SHAREABLE.test(name.replace('application_default', ''))) return false;
  if (name.endsWith('.pem')) return PRIVATE_HALF.test(name) || !PUBLIC_HALF.test(name);
  if (/pub(?:lic)?\.key$|^debug\.keystore$/.test(name)) return false;
  return SECRET_NAMES.some((pattern) => pattern.test(name));
}
