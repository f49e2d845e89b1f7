"""Has LLVM compile a translated kernel for this processor, and calls the result."""

import ctypes
from contextlib import suppress
from hashlib import sha256
from typing import Any

import llvmlite
import numpy as np
from llvmlite import binding as llvm

from webapp.solver import cache
from webapp.solver.jit.translation import FREE, MALLOC, Kernel, parameters, translated

llvm.initialize_native_target()
llvm.initialize_native_asmprinter()
for symbol in (MALLOC, FREE):
    llvm.add_symbol(symbol, ctypes.cast(ctypes.pythonapi[symbol], ctypes.c_void_p).value)


class MachineCode:
    """A kernel, compiled or else loaded from the cache, under a name that covers all its inputs."""

    def __init__(self, function: Kernel) -> None:
        self._kinds = parameters(function)
        source, processor = translated(function), _this_processor()
        target = llvm.Target.from_default_triple()
        relocation = "static" if target.name.startswith("x86") else "default"  # as a JIT needs
        machine = target.create_target_machine(*processor, reloc=relocation, jit=True)
        inputs = repr([source, processor, machine.triple, llvmlite.__version__])
        name = f"kernel-{function.__name__}-{sha256(inputs.encode()).hexdigest()[:16]}"

        module = llvm.parse_assembly(source, llvm.create_context())
        module.triple, module.data_layout = machine.triple, str(machine.target_data)
        module.verify()
        if (stored := cache.load(name)) is None:
            _optimise(module, machine)
        self._engine = llvm.create_mcjit_compiler(module, machine)  # it owns the code
        self._engine.set_object_cache(
            lambda _, code: cache.save(name, np.frombuffer(code, np.uint8)),
            lambda _: None if stored is None else stored.tobytes(),
        )
        self._engine.finalize_object()
        count = sum(1 + kind.dimensions if kind else 1 for kind in self._kinds.values())
        prototype = ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_int64] * count)
        self._run = prototype(self._engine.get_function_address(function.__name__))

    def __call__(self, *arguments: Any) -> int:
        numbers = []
        for value, (name, kind) in zip(arguments, self._kinds.items(), strict=True):
            if kind and (kind != (value.dtype, value.ndim) or not value.flags.c_contiguous):
                raise TypeError(f"{name} must be a contiguous {kind}.")
            numbers += [value.ctypes.data, *value.shape] if kind else [value]
        return int(self._run(*numbers))


def _this_processor() -> tuple[str, str]:
    """Return its name and its features, which some systems do not tell."""
    with suppress(RuntimeError):
        return llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    return llvm.get_host_cpu_name(), ""


def _optimise(module: Any, machine: Any) -> None:
    options = llvm.create_pipeline_tuning_options(speed_level=2)
    options.loop_vectorization = True
    # These would take half as long again, for code that is no faster.
    options.loop_unrolling = options.loop_interleaving = options.slp_vectorization = False
    passes = llvm.create_pass_builder(machine, options)
    passes.getModulePassManager().run(module, passes)
