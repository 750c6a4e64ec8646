import { describeContract } from "../../testing/contract.ts";
import { cPrograms, cppPrograms } from "./testing/contract-programs.ts";

describeContract("c", cPrograms);
describeContract("cpp", cppPrograms);
