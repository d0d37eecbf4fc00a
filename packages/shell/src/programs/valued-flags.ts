/** The flags that take a value, of programs whose arguments both the reading and a guard look at. */
export const VALUED_FLAGS = {
  ansible:
    '-i --inventory --inventory-file -l --limit -m --module-name -a --args -e --extra-vars -t --tags --skip-tags -u --user -c --connection -f --forks --private-key --vault-password-file --vault-id --become-user --start-at-task',
  kubectl:
    '-n --namespace --context --kubeconfig --cluster --user --as --as-group --as-uid -s --server --token --request-timeout --pod-running-timeout -v -f --filename -k --kustomize -l --selector --labels --field-selector -o --output -c --container --grace-period --timeout -p --patch --type --replicas --image --env --restart --overrides --port',
  rsync:
    '-e -f -T --rsh --filter --exclude --include --exclude-from --include-from --files-from --chmod --chown --link-dest --backup-dir --rsync-path --port --timeout --bwlimit --log-file --max-size --min-size',
  scp: '-c -D -F -i -J -l -o -P -S -X',
};
