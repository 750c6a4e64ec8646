// Loaded into the command line with --import. It strikes at a point in the work, never after a time, so that a
// test knows that the blow fell midway on any machine.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { Worker } from "node:worker_threads";

const { workerKilledIn = [], processKilledIn, processKilledAtFile } = JSON.parse(process.env.SABOTAGE);
const { postMessage } = Worker.prototype;
const { renameSync } = fs;

function killProcess(when) {
  fs.writeSync(2, `Killed the process ${when}.\n`);
  process.kill(process.pid, "SIGKILL");
}

/** Once a case has run, and before the judgement is back. */
function midJob(worker, strike) {
  worker.on("message", function listener({ event }) {
    if (event?.kind !== "case") return;
    worker.off("message", listener);
    strike();
  });
}

const struck = new Set();

Worker.prototype.postMessage = function (request) {
  const { source, language } = request.input;
  if (source === processKilledIn) midJob(this, () => killProcess(`in a ${language} job`));
  if (workerKilledIn.includes(source) && !struck.has(source)) {
    struck.add(source);
    midJob(this, () => {
      fs.writeSync(2, `Killed a worker in a ${language} job.\n`);
      this.removeAllListeners("message").terminate();
    });
  }
  postMessage.call(this, request);
};

fs.renameSync = (from, to) => {
  if (processKilledAtFile && to.endsWith(processKilledAtFile)) killProcess(`before ${processKilledAtFile}`);
  renameSync(from, to);
};
syncBuiltinESMExports();
