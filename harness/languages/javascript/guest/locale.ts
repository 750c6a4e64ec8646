/** QuickJS has no locales, and would leave out the commas that Node and browsers print in English. */
export function installLocale(): void {
  function withCommas(this: number | bigint): string {
    const value = this.valueOf();
    const rounded = typeof value === "bigint" ? value : Number(value.toFixed(3));
    return `${rounded}`.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
  }
  for (const { prototype } of [Number, BigInt]) {
    Object.defineProperty(prototype, "toLocaleString", {
      value: withCommas,
      writable: true,
      configurable: true,
    });
  }
}
