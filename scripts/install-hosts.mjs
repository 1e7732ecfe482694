// Installs the programs that the tests run the package in.
import './install-chromium.mjs';
import { allAreRequired, firefoxHost, jscHost, missingMessage } from './hosts.mjs';
import { aptCommand, install } from './programs.mjs';

const findMissing = () => [firefoxHost, jscHost].filter((host) => !host.find());

const packages = findMissing()
  .map((host) => host.debianPackage)
  .join(' ');
const command = packages && aptCommand(packages);
try {
  if (command) install(packages, command);
} catch (error) {
  console.warn(error.message);
}

for (const host of findMissing()) {
  if (allAreRequired) throw new Error(missingMessage(host));
  console.warn(`${missingMessage(host)}. Its tests will be skipped.`);
}
