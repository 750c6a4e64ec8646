/** In megabytes. Stored answers travel with the exercise; a single question's answer is only printed or judged. */
export const answerLimits = { stored: 4, single: 64, file: 32 };
