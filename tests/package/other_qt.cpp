// Preloaded into a program, this makes its Qt give another version.

extern "C" __attribute__((visibility("default"))) const char *qVersion() noexcept
{
    return "6.99.1";
}
