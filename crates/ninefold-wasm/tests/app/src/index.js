import { solve } from "ninefold";

const puzzle = "...3..4114..3...";
const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => (document.title = `${solve(puzzle)} is ${data}`);
worker.postMessage(puzzle);
