import { allAreRequired, missingMessage } from '../../scripts/hosts.mjs';

/** Where a host's program is. Without one, the test is skipped, or fails if all hosts are required. */
export function hostPath(host, skip) {
  const path = host.find();
  if (!path && allAreRequired) throw new Error(missingMessage(host));
  return path ?? skip(missingMessage(host));
}
