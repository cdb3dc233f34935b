// The modules of inkjs import each other in circles, and load only if its compiler comes first.
export { Compiler } from "inkjs/compiler/Compiler";
export { InkParser } from "inkjs/compiler/Parser/InkParser";
export { Choice } from "inkjs/compiler/Parser/ParsedHierarchy/Choice";
export { ConstantDeclaration } from "inkjs/compiler/Parser/ParsedHierarchy/Declaration/ConstantDeclaration";
export { ExternalDeclaration } from "inkjs/compiler/Parser/ParsedHierarchy/Declaration/ExternalDeclaration";
export { Divert as ParsedDivert } from "inkjs/compiler/Parser/ParsedHierarchy/Divert/Divert";
export { IncDecExpression } from "inkjs/compiler/Parser/ParsedHierarchy/Expression/IncDecExpression";
export { StringExpression } from "inkjs/compiler/Parser/ParsedHierarchy/Expression/StringExpression";
export { FlowBase } from "inkjs/compiler/Parser/ParsedHierarchy/Flow/FlowBase";
export { Gather } from "inkjs/compiler/Parser/ParsedHierarchy/Gather/Gather";
export { ParsedObject } from "inkjs/compiler/Parser/ParsedHierarchy/Object";
export { ReturnType as Return } from "inkjs/compiler/Parser/ParsedHierarchy/ReturnType";
export { Sequence } from "inkjs/compiler/Parser/ParsedHierarchy/Sequence/Sequence";
export { Tag } from "inkjs/compiler/Parser/ParsedHierarchy/Tag";
export { Text } from "inkjs/compiler/Parser/ParsedHierarchy/Text";
export { VariableAssignment as ParsedAssignment } from "inkjs/compiler/Parser/ParsedHierarchy/Variable/VariableAssignment";
export { VariableReference as ParsedReference } from "inkjs/compiler/Parser/ParsedHierarchy/Variable/VariableReference";
export { ChoicePoint } from "inkjs/engine/ChoicePoint";
export { Container } from "inkjs/engine/Container";
export { ControlCommand } from "inkjs/engine/ControlCommand";
export { DebugMetadata } from "inkjs/engine/DebugMetadata";
export { Divert } from "inkjs/engine/Divert";
export { Glue } from "inkjs/engine/Glue";
export { NativeFunctionCall } from "inkjs/engine/NativeFunctionCall";
export { InkObject } from "inkjs/engine/Object";
export { Path } from "inkjs/engine/Path";
export { PushPopType } from "inkjs/engine/PushPop";
export { Story } from "inkjs/engine/Story";
export {
  BoolValue,
  DivertTargetValue,
  FloatValue,
  IntValue,
  StringValue,
  VariablePointerValue,
} from "inkjs/engine/Value";
export { VariableAssignment } from "inkjs/engine/VariableAssignment";
export { VariableReference } from "inkjs/engine/VariableReference";
export { Void } from "inkjs/engine/Void";
