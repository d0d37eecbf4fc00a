// The words by which an MCP tool's name and inputs tell its effect and target.

export const KUBERNETES = /kube|k8s|helm|openshift/i;
export const LOCAL = /docker|podman|localstack/i;
export const PLATFORM =
  /kube|k8s|helm|openshift|docker|podman|localstack|terraform|pulumi|argo|vercel|netlify|cloudflare|heroku|railway|firebase|convex|supabase|neon|planetscale|coolify|digitalocean|hetzner|gcloud|azure|cloud-?run|(?<![a-z])(?:aws(?:labs)?|gcp|fly(?:io)?|render|ssh)(?![a-z])/i;

export const READS =
  /^(?:get|list|describe|read|search|query|view|show|fetch|check|logs?|status|plan|preview|validate|suggest)$/;
export const DELETES = /^(?:delete|remove|rm|destroy|drop|terminate|uninstall|purge|wipe)$/;
export const DEPLOYS = /^(?:deploy|redeploy|rollback|promote)$/;
export const CHANGES =
  /^(?:create|update|set|put|patch|apply|install|upgrade|scale|restart|stop|start|drain|edit|add|publish)$/;
/** In a name with no verb of those: it only looks, or is judged by the SQL or the command that it is given. */
export const OTHERS =
  /^(?:sql|exec(?:ute)?|command|call|generic|generate|contexts?|forward|health|usage|count|recommend|cost|confirm)$/;
export const PUBLISHES = /^(?:create release|publish (?:release|package))$/;

/** What a repository cannot rebuild, on any server. */
export const LASTING =
  /^(?:bucket|database|db|instance|cluster|namespace|stack|secret|zone|app|repo|repository|release|environment|droplet|disk)$/;

/** Elsewhere, these are as likely a to-do list or a part of a document. */
export const LASTING_ON_PLATFORMS =
  /^(?:project|application|site|worker|server|vm|machine|table|queue|domain|snapshot|backup|addon|workspace|group|helm|chart|ns|pv|pvc|crd|persistentvolume(?:claim)?|customresourcedefinition|terraform|pulumi)$/;

export const PLACE_KEY =
  /^(?:env|environment|namespace|project|app|application|context|cluster|stage|target|stack|workspace|profile|site|service|resource_?group|subscription)(?:_?(?:name|id))?$/i;
export const RESOURCE_KEY =
  /^(?:name|id|(?:db|\w+_)?(?:bucket|database|db|instance|(?<=.)cluster|snapshot|volume|secret|zone|repo|repository|release|resource|table)(?:_?(?:name|id|identifier))?)$/i;
