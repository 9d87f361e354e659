import { rate } from "ninefold";

self.onmessage = ({ data }) => self.postMessage(rate(data).level);
