"""Translates a kernel's functions to LLVM's intermediate representation."""

import ast
import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import reduce
from typing import Any, NamedTuple, get_args

import numpy as np
from llvmlite import ir

Kernel = Callable[..., int | None]

MALLOC, FREE = "PyMem_RawMalloc", "PyMem_RawFree"  # which Python has on every system
INT, FLOAT, ADDRESS = ir.IntType(64), ir.DoubleType(), ir.IntType(8).as_pointer()
ARITHMETIC = {
    ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.FloorDiv: "udiv", ast.Mod: "urem",
    ast.BitAnd: "and_", ast.BitOr: "or_", ast.BitXor: "xor", ast.LShift: "shl", ast.RShift: "lshr",
}  # fmt: skip
FLOAT_ARITHMETIC = {ast.Add: "fadd", ast.Sub: "fsub"}
COMPARISONS = {
    ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
}  # fmt: skip


class ArrayType(NamedTuple):
    dtype: np.dtype[Any]
    dimensions: int


class Array(NamedTuple):
    """A contiguous array in the compiled code. With an empty shape, it is one number's place."""

    address: ir.Value
    dtype: np.dtype[Any]
    shape: tuple[ir.Value, ...] = ()

    @property
    def element(self) -> ir.Type:
        return FLOAT if self.dtype == np.float64 else ir.IntType(8 * self.dtype.itemsize)


def parameters(function: Kernel) -> dict[str, ArrayType | None]:
    """Return each parameter's type, or None for an `int`. An array goes as address and shape."""
    kinds = {name: get_args(each) for name, each in function.__annotations__.items()}
    del kinds["return"]
    return {name: ArrayType(np.dtype(of[1]), of[2]) if of else None for name, of in kinds.items()}


def translated(function: Kernel) -> str:
    """Return a module with the function and all that it calls."""
    module = ir.Module()
    malloc = ir.Function(module, ir.FunctionType(ADDRESS, [INT]), MALLOC)
    malloc.return_value.add_attribute("noalias")
    ir.Function(module, ir.FunctionType(ir.VoidType(), [ADDRESS]), FREE)
    Translator(module, function).target.linkage = "external"
    return str(module)


class Translator:
    """Adds one function to a module."""

    def __init__(self, module: ir.Module, function: Kernel) -> None:
        self._function, kinds = function, parameters(function)
        types = [[ADDRESS, *[INT] * of.dimensions] if of else [INT] for of in kinds.values()]
        signature = ir.FunctionType(INT, [each for several in types for each in several])
        self.target = ir.Function(module, signature, function.__name__)
        self.target.linkage = "internal"
        entry, body, self._exit = self._blocks(3)
        self._entry, self._code = ir.IRBuilder(entry), ir.IRBuilder(body)
        self._names: dict[str, Array] = {}
        self._loops: list[tuple[ir.Block, ir.Block]] = []  # where `continue` and `break` go
        self._allocations: list[ir.Value] = []
        self._result = self._variable(INT)
        self._store(self._result, INT(0))

        arguments = iter(self.target.args)
        for name, kind in kinds.items():
            value = next(arguments)
            if kind:
                shape = tuple(next(arguments) for _ in range(kind.dimensions))
                value = Array(value, kind.dtype, shape)
            self._assign(ast.Name(name), value)
        (definition,) = ast.parse(inspect.getsource(function)).body
        assert isinstance(definition, ast.FunctionDef)
        self._run(definition.body, self._exit)
        self._entry.branch(body)
        self._code.position_at_end(self._exit)
        for allocation in self._allocations:
            self._code.call(module.get_global(FREE), [self._code.load(allocation)])
        self._code.ret(self._load(self._result))

    def _blocks(self, count: int) -> list[ir.Block]:
        return [self.target.append_basic_block() for _ in range(count)]

    def _unsupported(self, node: ast.AST) -> SyntaxError:
        return SyntaxError(f"{self._function.__name__} cannot be compiled: {ast.unparse(node)}")

    # Statements

    def _run(self, statements: list[ast.stmt], then: ir.Block) -> None:
        for statement in statements:
            self._statement(statement)
        if not self._code.block.is_terminated:
            self._code.branch(then)

    def _statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Expr(ast.Constant(str())):
                pass
            case ast.Expr(value):
                self._value(value)
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                for target, value in zip(targets, [*map(self._value, values)], strict=True):
                    self._assign(target, value)
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                self._assign(target, self._value(value))
            case ast.AugAssign(target, operator, value):
                self._assign(target, self._value(ast.BinOp(target, operator, value)))
            case ast.If(test, body, otherwise):
                yes, no, after = self._blocks(3)
                self._branch(test, yes, no)
                for block, statements in [(yes, body), (no, otherwise)]:
                    self._code.position_at_end(block)
                    self._run(statements, after)
                self._code.position_at_end(after)
            case ast.While(test, body, []):
                with self._loop(body) as (inside, after):
                    self._branch(test, inside, after)
            case ast.For(target, ast.Call(ast.Name("range"), bounds), body, []):
                self._for(target, [*map(self._value, bounds)], None, body)
            case ast.For(target, items, body, []):
                array = self._value(items)
                self._for(target, [array.shape[0]], array, body)
            case ast.Continue() | ast.Break():
                self._code.branch(self._loops[-1][isinstance(node, ast.Break)])
            case ast.Return(ast.expr() as value):
                self._store(self._result, self._value(value))
                self._code.branch(self._exit)
            case _:
                raise self._unsupported(node)

    @contextmanager
    def _loop(self, body: list[ast.stmt]) -> Iterator[tuple[ir.Block, ir.Block]]:
        """Make a loop whose test the caller writes, given the blocks for going on and leaving."""
        test, inside, after = self._blocks(3)
        self._code.branch(test)
        self._code.position_at_end(test)
        yield inside, after
        self._code.position_at_end(inside)
        self._loops.append((test, after))
        self._run(body, test)
        self._loops.pop()
        self._code.position_at_end(after)

    def _for(
        self, target: ast.expr, bounds: list[ir.Value], items: Array | None, body: list[ast.stmt]
    ) -> None:
        """Loop over a range, given as to `range`, or over the items at those indexes."""
        start, stop, step, *_ = *[INT(0)] * (len(bounds) == 1), *bounds, INT(1)
        counter = self._variable(INT)
        self._store(counter, start)
        with self._loop(body) as (inside, after):
            index = self._load(counter)
            self._code.cbranch(self._code.icmp_signed("<", index, stop), inside, after)
            self._code.position_at_end(inside)
            self._store(counter, self._code.add(index, step, flags=["nsw"]))
            self._assign(target, self._load(self._at(items, index)) if items else index)

    def _branch(self, test: ast.expr, yes: ir.Block, no: ir.Block) -> None:
        match test:
            case ast.UnaryOp(ast.Not(), operand):
                self._branch(operand, no, yes)
            case ast.BoolOp(operator, [*earlier, last]):
                for each, rest in zip(earlier, self._blocks(len(earlier)), strict=True):
                    self._branch(each, *(yes, rest) if isinstance(operator, ast.Or) else (rest, no))
                    self._code.position_at_end(rest)
                self._branch(last, yes, no)
            case _:
                self._code.cbranch(self._code.icmp_signed("!=", self._value(test), INT(0)), yes, no)

    def _assign(self, target: ast.expr, value: Any) -> None:
        if isinstance(target, ast.Name) and target.id not in self._names:
            if isinstance(value, Array):
                self._names[target.id] = value
                return
            self._names[target.id] = self._variable(value.type)
        if (place := self._place(target)).shape:
            raise self._unsupported(target)
        self._store(place, value)

    # Expressions

    def _value(self, node: ast.expr) -> Any:
        """Return an `Array`, or a number of the type INT or FLOAT."""
        code, module = self._code, self._function.__globals__
        match node:
            case ast.Constant(int(number)):
                return INT(int(number))
            case ast.Constant(float(number)):
                return FLOAT(number)
            case ast.Name(name) if name not in self._names and type(module.get(name)) is int:
                return INT(module[name])
            case ast.Name() | ast.Subscript():
                return self._load(self._place(node))
            case ast.UnaryOp(ast.USub(), operand):
                return code.sub(INT(0), self._value(operand))
            case ast.UnaryOp(ast.Invert(), operand):
                return code.xor(INT(-1), self._value(operand))
            case ast.BinOp(left, operator, right):
                first, second = self._value(left), self._value(right)
                operations = FLOAT_ARITHMETIC if first.type == FLOAT else ARITHMETIC
                if operation := operations.get(type(operator)):
                    return getattr(code, operation)(first, second)
            case ast.Compare(left, [relation], [right]) if type(relation) in COMPARISONS:
                first, second = self._value(left), self._value(right)
                compare = code.fcmp_ordered if first.type == FLOAT else code.icmp_signed
                return code.zext(compare(COMPARISONS[type(relation)], first, second), INT)
            case ast.Call(ast.Name("len"), [array]):
                return self._value(array).shape[0]
            case ast.Call(ast.Name("min" | "max" as which), [left, right], []):
                return self._extreme(which, self._value(left), self._value(right))
            case ast.Call(ast.Attribute(operand, "bit_count"), []):
                return code.ctpop(self._value(operand))
            case ast.Call(ast.Attribute(ast.Name("np"), "empty"), [length, ast.Attribute(_, name)]):
                return self._allocate(self._value(length), np.dtype(name))
            case ast.Call(ast.Name(name), arguments, []) if name in module:
                return self._call(module[name], arguments)
        raise self._unsupported(node)

    def _extreme(self, which: str, first: ir.Value, second: ir.Value) -> ir.Value:
        wins = self._code.icmp_signed("<" if which == "min" else ">", first, second)
        return self._code.select(wins, first, second)

    def _call(self, function: Kernel, arguments: list[ast.expr]) -> ir.Value:
        values = []
        for node, kind in zip(arguments, parameters(function).values(), strict=True):
            value = self._value(node)
            if kind != ((value.dtype, len(value.shape)) if isinstance(value, Array) else None):
                raise self._unsupported(node)
            values += [value.address, *value.shape] if kind else [value]
        module = self.target.module
        callee = module.globals.get(function.__name__) or Translator(module, function).target
        return self._code.call(callee, values)

    # Memory

    def _place(self, node: ast.expr) -> Array:
        match node:
            case ast.Name(name) if name in self._names:
                return self._names[name]
            case ast.Subscript(whole, ast.Slice(lower, ast.expr() as upper, None)):
                array, start = self._place(whole), self._value(lower or ast.Constant(0))
                stop = self._extreme("min", self._value(upper), array.shape[0])
                length = self._code.sub(stop, start)
                return self._at(array, start)._replace(shape=(length, *array.shape[1:]))
            case ast.Subscript(whole, index):
                indexes = index.elts if isinstance(index, ast.Tuple) else [index]
                return reduce(self._at, map(self._value, indexes), self._place(whole))
        raise self._unsupported(node)

    def _at(self, array: Array, index: ir.Value) -> Array:
        for length in array.shape[1:]:
            index = self._code.mul(index, length)
        address = self._code.gep(self._typed(array), [index], inbounds=True)
        return Array(self._code.bitcast(address, ADDRESS), array.dtype, array.shape[1:])

    def _typed(self, array: Array) -> ir.Value:
        return self._code.bitcast(array.address, array.element.as_pointer())

    def _load(self, place: Array) -> Any:
        if place.shape:
            return place
        value = self._code.load(self._typed(place))
        if value.type == FLOAT:
            return value
        return (self._code.sext if place.dtype.kind == "i" else self._code.zext)(value, INT)

    def _store(self, place: Array, value: ir.Value) -> None:
        if value.type == INT and place.element != FLOAT:
            value = self._code.trunc(value, place.element)
        self._code.store(value, self._typed(place))

    def _variable(self, kind: ir.Type) -> Array:
        return Array(self._entry.alloca(kind), np.dtype(np.float64 if kind == FLOAT else np.int64))

    def _allocate(self, length: ir.Value, dtype: np.dtype[Any]) -> Array:
        if self._loops:
            raise SyntaxError(f"{self._function.__name__} makes an array in a loop.")
        self._allocations.append(allocation := self._entry.alloca(ADDRESS))
        self._entry.store(ADDRESS(None), allocation)
        size = self._code.mul(length, INT(dtype.itemsize))
        address = self._code.call(self.target.module.get_global(MALLOC), [size])
        self._code.store(address, allocation)
        return Array(address, dtype, (length,))
