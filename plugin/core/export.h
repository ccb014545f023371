#pragma once

/// Marks what the designer and the tests use. None of it is public: that is <pirouette/pirouette.h> alone.
#if defined(PIROUETTE_STATIC)
#define PIROUETTE_EXPORT
#elif !defined(_WIN32)
#define PIROUETTE_EXPORT __attribute__((visibility("default")))
#elif defined(PIROUETTE_BUILDING)
#define PIROUETTE_EXPORT __declspec(dllexport)
#else
#define PIROUETTE_EXPORT __declspec(dllimport)
#endif
