// Writes a map to standard output, as `dg generate` would:
//
//     export crypt 7 png '{"theme": "player"}' > crypt.png
//     export examples/handmade/castle.ron "a phrase" json
#include <stdio.h>
#include <string.h>

#include "dg.h"

static void tell(const DgError *error) {
    fprintf(stderr, "error: %s\n", error->message);
    if (error->line) fprintf(stderr, "  at line %zu, column %zu\n", error->line, error->column);
    for (size_t i = 0; i < error->hint_count; i++) fprintf(stderr, "  %s\n", error->hints[i]);
}

int main(int argc, char **argv) {
    if (argc < 4 || argc > 5) {
        fputs("usage: export PRESET_OR_FILE SEED FORMAT [OPTIONS]\n", stderr);
        return 2;
    }
    DgError *error = NULL;
    DgSpec *spec = strchr(argv[1], '.') ? dg_spec_open(argv[1], &error) : dg_spec_preset(argv[1], &error);
    DgMap *map = spec ? dg_generate(spec, argv[2], NULL, &error) : NULL;
    DgBytes *file = map ? dg_map_export(map, argv[3], argc == 5 ? argv[4] : NULL, &error) : NULL;

    bool is_written = file && fwrite(file->data, 1, file->size, stdout) == file->size && fflush(stdout) == 0;
    if (error) {
        tell(error);
    } else if (!is_written) {
        perror("error");
    }
    dg_free(error);
    dg_free(file);
    dg_free(map);
    dg_free(spec);
    return is_written ? 0 : 1;
}
