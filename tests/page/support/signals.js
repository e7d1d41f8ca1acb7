/**
 * The runner ends a file that has timed out with SIGTERM. Puppeteer catches that and lives on, and a
 * process that just dies leaves its browser running. Exiting runs the handlers that end the browsers.
 */

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
