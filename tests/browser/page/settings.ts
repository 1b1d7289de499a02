// Stands in for the suite's settings, which come from Node's environment.
export const settings = {
  backends: new URLSearchParams(location.search).getAll('backend'),
  scale: 1,
  seed: 1,
  ci: true,
};

export const readTestData = () => undefined;
