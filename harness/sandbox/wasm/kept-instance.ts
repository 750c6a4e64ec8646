/** Holds the instance of the latest rough run, for the next one of the same program. */
export class KeptInstance<Instance> {
  private kept: { owner: object; instance: Instance } | undefined;

  /** Nobody else can have it until it is kept again. */
  take(owner: object): Instance | undefined {
    const { kept } = this;
    this.kept = undefined;
    return kept?.owner === owner ? kept.instance : undefined;
  }

  keep(owner: object, instance: Instance): void {
    this.kept = { owner, instance };
  }
}
