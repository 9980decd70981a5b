export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length / 2) - 1];
