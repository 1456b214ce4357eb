// The Custom Elements Manifest, from which editors complete the tag's attributes. It is read off the tag's types.
import { join } from 'node:path';
import ts from 'typescript';
import { root } from './shell.mjs';

/** @param {string} name @returns {string} */
const attributeOf = (name) => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** @returns {object} */
export function describeElement() {
  const path = join(root, 'dist/element/types.d.ts');
  const program = ts.createProgram([path], { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(
    /** @type {ts.Symbol} */ (checker.getSymbolAtLocation(/** @type {ts.SourceFile} */ (program.getSourceFile(path)))),
  );
  /** @param {string} name of an interface */
  const membersOf = (name) =>
    checker
      .getDeclaredTypeOfSymbol(/** @type {ts.Symbol} */ (exported.find((symbol) => symbol.name === name)))
      .getProperties()
      .map((member) => ({
        name: member.name,
        description: ts.displayPartsToString(member.getDocumentationComment(checker)),
        type: { text: checker.typeToString(checker.getTypeOfSymbol(member)) },
      }));

  const settings = membersOf('SpringWaterSettings');
  const element = {
    kind: 'class',
    name: 'SpringWater',
    customElement: true,
    tagName: 'spring-water',
    attributes: settings.map((setting) => ({ ...setting, name: attributeOf(setting.name), fieldName: setting.name })),
    members: settings.map((setting) => ({ kind: 'field', ...setting })),
    events: membersOf('SpringWaterEventMap'),
    slots: [{ name: '', description: 'Content that shows with the water.' }],
  };
  const definition = { kind: 'custom-element-definition', name: element.tagName, declaration: { name: element.name } };
  return {
    schemaVersion: '2.1.0',
    modules: [
      { kind: 'javascript-module', path: 'dist/element/index.js', declarations: [element], exports: [definition] },
    ],
  };
}
