// The work of cost.rs, through the library.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "dg.h"

static void *once(const char *work, const DgSpec *spec, const DgMap *map, int number) {
    if (!strcmp(work, "grid")) return dg_map_grid(map, 0, 0, NULL);
    if (!strcmp(work, "validate")) return dg_map_validate(map, NULL);
    if (!strcmp(work, "stats")) return dg_map_stats(map, NULL, NULL);
    if (!strcmp(work, "solve")) return dg_map_solve(map, NULL);
    if (!strcmp(work, "export")) return dg_map_export(map, "json", NULL, NULL);

    char seed[16];
    snprintf(seed, sizeof seed, "%d", number);
    DgMap *made = dg_generate(spec, seed, NULL, NULL);
    if (!strcmp(work, "generate")) return made;
    DgDungeon *dungeon = strcmp(work, "rooms") ? NULL : dg_map_dungeon(made, NULL);
    dg_free(made);
    return dungeon;
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    DgSpec *spec = dg_spec_preset("sprawl", NULL);
    DgMap *map = dg_generate(spec, "0", NULL, NULL);
    for (int seed = 0; seed < atoi(argv[2]); seed++) {
        void *result = once(argv[1], spec, map, seed);
        if (!result) return 1;
        dg_free(result);
    }
    dg_free(map);
    dg_free(spec);
    return 0;
}
