/** What Classroom 50's runner sets for an autograder. */
export const classroom50Variables = {
  CLASSROOM: "cs1",
  ASSIGNMENT: "hanoi",
  OWNER: "test-student",
  ASSIGNMENT_TYPE: "individual",
  SUBMISSION_TAG: "submit/1",
  COMMIT_URL: "https://example.invalid/commit",
  RELEASE_URL: "https://example.invalid/release",
};
