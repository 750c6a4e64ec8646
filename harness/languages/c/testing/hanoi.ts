import type { Signature } from "../../../sandbox/signature.ts";

export const towersSignature: Signature = {
  name: "towers",
  parameters: [
    { name: "n", type: "int" },
    { name: "from", type: "char" },
    { name: "to", type: "char" },
    { name: "aux", type: "char" },
  ],
  returns: "lines",
};
