// Embind calls this only to word an error about an unbound type. The real one brings in all of printf.
extern "C" int siprintf(char* /*out*/, const char* /*format*/, ...) { return 0; }
