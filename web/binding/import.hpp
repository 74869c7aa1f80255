#pragma once

/// Marks a function that web/module/engine.ts supplies.
#ifdef __wasm__
#define MINPAINT_IMPORT(name) __attribute__((import_module("minpaint"), import_name(name)))
#else
#define MINPAINT_IMPORT(name)
#endif
