/** Several times what a program with the heaviest standard headers takes. */
export const compileSteps = { c: 200e6, cpp: 800e6 };

export const compilerMemoryBytes = 512 << 20;

/** An object file spells out every byte of a global array, so this bounds those too. */
export const maxFileBytes = 160 << 20;

export const templateDepth = 256;
