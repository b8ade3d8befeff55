// Calls every function from C, rightly and wrongly. CI runs it under valgrind, at the repository's root.
#define _POSIX_C_SOURCE 200809L
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "dg.h"

#define CHECK(claim) check((claim), #claim, __LINE__)
#define REFUSED(call, field) refused((call), DG_ERROR_KIND_INPUT, (field), __LINE__)

static DgError *error;

static void check(bool holds, const char *claim, int line) {
    if (holds) return;
    fprintf(stderr, "calls.c:%d: %s is false. %s\n", line, claim, error ? error->message : "");
    exit(1);
}

static bool same(const char *a, const char *b) { return a && b ? strcmp(a, b) == 0 : a == b; }

static void refused(const void *result, DgErrorKind kind, const char *field, int line) {
    check(!result && error && error->kind == kind && error->message[0], "refusal", line);
    check(same(error->field, field), "the field", line);
    dg_free(error);
    error = NULL;
}

// These two take over what they are given.
static DgMap *map_of(DgSpec *spec) {
    CHECK(spec != NULL);
    DgMap *map = dg_generate(spec, "7", NULL, &error);
    CHECK(map && !error);
    dg_free(spec);
    return map;
}

static bool holds(DgBytes *bytes, const char *part) {
    bool found = bytes && strstr(bytes->data, part);
    dg_free(bytes);
    return found;
}

static void specs_are_listed_changed_and_read_back(void) {
    DgPresets *presets = dg_presets(&error);
    DgSpec *first = dg_spec_preset(presets->presets[0].name, &error);
    CHECK(first && presets->presets[presets->count - 1].description[0]);
    CHECK(holds(dg_version(&error), ".") && holds(dg_schema(&error), "loop_density"));

    DgSpec *castle = dg_spec_open("examples/handmade/castle.ron", &error);
    const char *changes[] = {"growth.loops=0.125", "search.candidates=9"};
    DgSpec *changed = dg_spec_with(castle, changes, 2, NULL, &error);
    DgTexts *warnings = dg_spec_warnings(changed, &error);
    CHECK(warnings && warnings->count == 1 && strstr(warnings->texts[0], "search.candidates"));
    DgBytes *json = dg_spec_json(changed, &error);
    DgSpec *again = dg_spec_read(json->data, "json", NULL, &error);
    CHECK(holds(dg_spec_ron(again, &error), "loops: 0.125"));

    const char *named = "dungeon(layout: grown, templates: [(file: \"rooms/hall.tmx\")])";
    DgSpec *found = dg_spec_read(named, "ron", "examples/handmade", &error);
    CHECK(holds(dg_spec_json(found, &error), "\"hall\""));
    REFUSED(dg_spec_read(named, "ron", NULL, &error), "templates[0].file");

    const void *all[] = {presets, first, castle, changed, warnings, json, again, found};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++) dg_free(all[i]);
}

static void a_change_reaches_into_a_graph_from_a_file(void) {
    DgSpec *spec = dg_spec_preset("dungeon", &error);
    const char *changes[] = {"layout=grown", "graph.file=three-rooms.dot", "graph.rooms[1].role=boss"};
    REFUSED(dg_spec_with(spec, changes, 3, NULL, &error), "graph.file");
    DgMap *map = map_of(dg_spec_with(spec, changes, 3, "crates/dg-c/tests", &error));
    DgDungeon *dungeon = dg_map_dungeon(map, &error);
    CHECK(dungeon && dungeon->room_count == 3);
    for (size_t i = 0; i < 3; i++) {
        CHECK(same(dungeon->rooms[i].name, "hall") == same(dungeon->rooms[i].role, "boss"));
    }
    dg_free(dungeon);
    dg_free(map);
    dg_free(spec);
}

static void a_drawn_dungeon_outlives_its_map(void) {
    const char *graph = "graph { gate [role=start]; lair [role=exit]; gate -- hall -- lair }";
    DgMap *map = map_of(dg_spec_read(graph, "dot", NULL, &error));
    DgDungeon *dungeon = dg_map_dungeon(map, &error);
    DgGrid *grid = dg_map_grid(map, 0, 0, &error);
    DgSolution *way = dg_map_solve(map, &error);
    DgStats *stats = dg_map_stats(map, "rooms, girth", &error);
    DgMapInfo *info = dg_map_info(map, &error);
    DgPoints *places = dg_map_spawn_points(map, dungeon->floors[0].exit, 1, 2, 0, 0, &error);
    dg_free(map);

    CHECK(same(dg_dungeon_room(dungeon, dungeon->floors[0].exit)->name, "lair"));
    CHECK(!dg_dungeon_room(dungeon, 99) && !dg_dungeon_room(NULL, 0));
    CHECK(grid->room_ids[grid->start.y * grid->width + grid->start.x] == dungeon->floors[0].start);
    CHECK(way->link_count == 2 && way->nodes[2] == dungeon->floors[0].exit);
    CHECK(stats->count == 2 && stats->stats[0].value == 3 && isnan(stats->stats[1].value));
    CHECK(same(info->seed, "7") && info->is_dungeon && info->floor_count == 1 && places->count == 1);

    const void *all[] = {dungeon, grid, way, stats, info, places};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++) dg_free(all[i]);
}

static void a_damaged_map_has_violations(void) {
    DgMap *map = map_of(dg_spec_preset("cave", &error));
    DgBytes *json = dg_map_export(map, "json", NULL, &error);
    char *text = strdup(json->data);
    CHECK(text != NULL);
    strstr(text, "\"####")[2] = '.';
    DgMap *damaged = dg_map_read(text, "json", &error);
    DgViolations *none = dg_map_validate(map, &error), *some = dg_map_validate(damaged, &error);
    CHECK(none->count == 0 && some->count > 0 && some->violations[0].floor == DG_NONE);
    CHECK(holds(dg_map_tile_image(map, NULL, &error), "PNG"));
    REFUSED(dg_map_dungeon(map, &error), NULL);

    free(text);
    const void *all[] = {map, json, damaged, none, some};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++) dg_free(all[i]);
}

static void mistakes_are_named(void) {
    DgSpec *spec = dg_spec_preset("dungeon", &error);
    DgSpec *cave = dg_spec_preset("cave", &error);
    DgMap *map = map_of(dg_spec_with_rooms(spec, 8, &error));
    const char *unsplit = "grid.cols", *absent = NULL;

    CHECK(!dg_spec_read("dungeon(\n  grid: (cols: 0))", "ron", NULL, &error) && error->line == 2);
    REFUSED(NULL, "grid.cols");
    CHECK(!dg_spec_preset("krypt", &error) && strstr(error->hints[0], "crypt"));
    REFUSED(NULL, "name");
    CHECK(!dg_spec_preset("krypt", NULL));
    REFUSED(dg_spec_preset(NULL, &error), "name");
    REFUSED(dg_spec_preset("\xff", &error), "name");
    REFUSED(dg_spec_read("cave()", "yaml", NULL, &error), "syntax");
    REFUSED(dg_spec_read_with_image("wfc()", "ron", NULL, 4, &error), "image");
    REFUSED(dg_spec_read_with_image("cave()", "ron", (const uint8_t *)"x", 1, &error), "sample.image");
    REFUSED(dg_spec_with(spec, &unsplit, 1, NULL, &error), "changes");
    REFUSED(dg_spec_with(spec, &absent, 1, NULL, &error), "changes");
    REFUSED(dg_spec_with_rooms(spec, UINT32_MAX, &error), "rooms.count");
    REFUSED(dg_generate(NULL, "7", NULL, &error), "spec");
    REFUSED(dg_generate(spec, NULL, NULL, &error), "seed");
    REFUSED(dg_map_open("no such map.json", &error), "path");
    REFUSED(dg_spec_open("no such spec.ron", &error), "path");
    REFUSED(dg_spec_read("{", "json", NULL, &error), "text");
    REFUSED(dg_spec_with_rooms(cave, 8, &error), "count");
    REFUSED(dg_map_export(map, "bmp", NULL, &error), "format");
    REFUSED(dg_map_export(map, "svg", "{", &error), "options");
    REFUSED(dg_map_stats(map, "charm", &error), "metrics");
    REFUSED(dg_map_read("{", "json", &error), "text");
    REFUSED(dg_map_solve(NULL, &error), "map");
    REFUSED(dg_map_export(map, "tmx", "{\"tileSize\": -1}", &error), "tileSize");
    REFUSED(dg_map_grid(map, 1, 0, &error), "floor");
    REFUSED(dg_map_grid(map, 0, NAN, &error), "tile_size");
    refused(dg_map_grid(map, 0, 1e-3, &error), DG_ERROR_KIND_EXPORT, "tile_size", __LINE__);
    REFUSED(dg_map_spawn_points(map, DG_NONE, 1, 8, 0, 0, &error), "room");
    REFUSED(dg_map_spawn_points(map, 0, -1, 8, 0, 0, &error), "count");
    REFUSED(dg_map_spawn_points(map, 0, 1, 8, 0, NAN, &error), "away_from_doors");
    dg_cancel_request(NULL);
    dg_free(NULL);
    dg_free(cave);
    dg_free(map);
    dg_free(spec);
}

static void *stored_map(void *spec) {
    DgMap *map = dg_generate(spec, "7", NULL, NULL);
    DgBytes *json = dg_map_export(map, "json", NULL, NULL);
    dg_free(map);
    return json;
}

static void threads_share_a_spec(void) {
    DgSpec *spec = dg_spec_preset("handmade", &error);
    pthread_t threads[4];
    for (int i = 0; i < 4; i++) CHECK(pthread_create(&threads[i], NULL, stored_map, spec) == 0);
    DgBytes *expected = stored_map(spec);
    for (int i = 0; i < 4; i++) {
        void *json = NULL;
        CHECK(pthread_join(threads[i], &json) == 0 && holds(json, expected->data));
    }
    dg_free(expected);
    dg_free(spec);
}

static void *cancel_soon(void *cancel) {
    nanosleep(&(struct timespec){.tv_nsec = 50000000}, NULL);
    dg_cancel_request(cancel);
    return NULL;
}

static void another_thread_cancels_long_work(void) {
    const char *slow = "dungeon(grid: (cols: 40, rows: 40), search: (attempts: 1000, candidates: 1000,"
                       " targets: [(metric: loops, value: 0)]))";
    DgSpec *spec = dg_spec_read(slow, "ron", NULL, &error);
    DgCancel *cancel = dg_cancel_new();
    pthread_t thread;
    CHECK(spec && pthread_create(&thread, NULL, cancel_soon, cancel) == 0);
    refused(dg_generate(spec, "7", cancel, &error), DG_ERROR_KIND_CANCELLED, NULL, __LINE__);
    CHECK(pthread_join(thread, NULL) == 0);
    dg_free(cancel);
    dg_free(spec);
}

int main(void) {
    specs_are_listed_changed_and_read_back();
    a_change_reaches_into_a_graph_from_a_file();
    a_drawn_dungeon_outlives_its_map();
    a_damaged_map_has_violations();
    mistakes_are_named();
    threads_share_a_spec();
    another_thread_cancels_long_work();
    return 0;
}
