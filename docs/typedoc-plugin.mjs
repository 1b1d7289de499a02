import { CommentTag, Converter, ReflectionKind } from 'typedoc';

/**
 * Lists constants that are functions, such as `add`, with the other functions.
 * @param {import('typedoc').Application} app
 */
export function load(app) {
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    const symbol = context.getSymbolFromReflection(reflection);
    if (!symbol || reflection.kind !== ReflectionKind.Variable) return;
    if (context.checker.getTypeOfSymbol(symbol).getCallSignatures().length === 0) return;
    reflection.comment?.blockTags.push(
      new CommentTag('@group', [{ kind: 'text', text: 'Functions' }]),
    );
  });
}
