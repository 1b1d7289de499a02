import { type Statement, type Value, walk } from '../ir/index.ts';

/** A copy of a statement, nested ones too, with every value replaced. */
export function substitute(statement: Statement, replace: (value: Value) => Value): Statement {
  const all = (values: readonly Value[]): Value[] => values.map((value) => replace(value));
  const block = (statements: readonly Statement[]): Statement[] =>
    statements.map((inner) => substitute(inner, replace));
  const copy = { ...statement };
  if ('args' in copy) copy.args = all(copy.args);
  if ('values' in copy) copy.values = all(copy.values);
  if ('results' in copy) copy.results = all(copy.results);
  if ('result' in copy) copy.result = replace(copy.result);
  if ('variable' in copy) copy.variable = replace(copy.variable);
  if ('initial' in copy) copy.initial = replace(copy.initial);
  if ('value' in copy) copy.value = replace(copy.value);
  if ('index' in copy) copy.index = replace(copy.index);
  if ('mask' in copy) copy.mask &&= replace(copy.mask);
  if ('condition' in copy) copy.condition = replace(copy.condition);
  if ('test' in copy) copy.test = block(copy.test);
  if ('body' in copy) copy.body = block(copy.body);
  if ('otherwise' in copy) copy.otherwise = block(copy.otherwise);
  return copy;
}

/** Every mention of a value in the statements, nested ones too. */
export function mentions(statements: readonly Statement[]): Value[] {
  const found: Value[] = [];
  for (const statement of statements) {
    substitute(statement, (value) => {
      found.push(value);
      return value;
    });
  }
  return found;
}

/** The values that a statement brings into its block's scope. */
export function definitions(statement: Statement): readonly Value[] {
  if (statement.kind === 'var') return [statement.variable];
  if ('results' in statement) return statement.results;
  return 'result' in statement ? [statement.result] : [];
}

/** Whether the test holds for a statement or for any nested in it. */
export function contains(statement: Statement, test: (inner: Statement) => boolean): boolean {
  let found = false;
  walk([statement], (inner) => {
    found ||= test(inner);
  });
  return found;
}
