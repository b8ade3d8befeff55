// dg, a level generator. docs/c.md is the manual. cbindgen writes this file from crates/dg-c/src.
//
// - A function that fails returns NULL, and puts the reason in `*error` unless `error` is NULL.
// - Each handle, result and error is yours. Pass it to `dg_free` once, in any order: none needs
//   another. What a result points to is part of it, and is freed with it.
// - Any thread may call any function, also with handles that other threads are using.

#ifndef DG_H
#define DG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Stands for an id or a count that is absent.
#define DG_NONE -1

// Which member of a `DgProperty` holds its value.
typedef enum {
  // `flag`.
  DG_PROPERTY_KIND_FLAG = 0,
  // `whole`.
  DG_PROPERTY_KIND_WHOLE = 1,
  // `number`.
  DG_PROPERTY_KIND_NUMBER = 2,
  // `text`.
  DG_PROPERTY_KIND_TEXT = 3,
} DgPropertyKind;

// What sort of failure an error is. Later releases may add kinds.
typedef enum {
  // A spec, a map or another argument is wrong in itself, or names what the map lacks.
  DG_ERROR_KIND_INPUT = 1,
  // No map of this seed meets the spec.
  DG_ERROR_KIND_UNMET = 2,
  // The map has no solution. A generated one always has.
  DG_ERROR_KIND_UNWINNABLE = 3,
  // The search for a solution gave up, so the map may have one or not.
  DG_ERROR_KIND_UNDECIDED = 4,
  // The format cannot hold the map with these options.
  DG_ERROR_KIND_EXPORT = 5,
  // The work was cancelled.
  DG_ERROR_KIND_CANCELLED = 6,
  // dg has a fault. All handles can still be used.
  DG_ERROR_KIND_INTERNAL = 7,
} DgErrorKind;

// A flag by which one thread stops `dg_generate` on others.
typedef struct DgCancel DgCancel;

// A finished map of any kind. It never changes.
typedef struct DgMap DgMap;

// What to generate. It has been checked, holds all the files that it named, and never changes.
typedef struct DgSpec DgSpec;

// A point in a dungeon's pixels. y grows downward.
typedef struct {
  // To the right.
  double x;
  // Downward.
  double y;
} DgPoint;

// A floor of a dungeon.
typedef struct {
  // The upper left corner of its bounds.
  DgPoint min;
  // The lower right corner of its bounds.
  DgPoint max;
  // The id of the room in which it starts.
  int32_t start;
  // The id of the room in which it ends.
  int32_t exit;
  // The links of a way from start to exit with the fewest hops, in walking order.
  const int32_t *main_path;
  // Their count.
  size_t main_path_count;
  // The links of the cycle that `topology.min_ring` asks for, in walking order.
  const int32_t *ring;
  // Their count.
  size_t ring_count;
} DgFloor;

// A list of points.
typedef struct {
  // The points.
  const DgPoint *points;
  // Their count.
  size_t count;
} DgPoints;

// An obstacle.
typedef struct {
  // `rock`, `crystal` or `column`.
  const char *kind;
  // Its middle.
  DgPoint at;
  // Its radius.
  double radius;
} DgProp;

// How a template lies: its rows are mirrored left to right, then turned clockwise, and then moved.
typedef struct {
  // Where the upper left corner of the mirrored and turned rows lies.
  DgPoint at;
  // Where their middle lies, which is the place for a prefab that turns about its middle.
  DgPoint middle;
  // Quarter turns, from 0 to 3.
  int32_t turns;
  // Whether it is mirrored.
  bool mirror;
} DgPose;

// A value that a marker has in its template.
typedef struct {
  // Its name.
  const char *name;
  // Which of the others holds it.
  DgPropertyKind kind;
  // True or false.
  bool flag;
  // A whole number.
  int64_t whole;
  // Any other number.
  double number;
  // Text.
  const char *text;
} DgProperty;

// A named place of a hand-made room.
typedef struct {
  // Its name.
  const char *name;
  // The middle of its square.
  DgPoint at;
  // Its values.
  const DgProperty *properties;
  // Their count.
  size_t property_count;
} DgMarker;

// A room of a dungeon.
typedef struct {
  // What links, doors, items and tiles call it. Rooms and junctions share one run of ids.
  int32_t id;
  // Its floor, from 0.
  int32_t floor;
  // What the drawn graph calls it, or NULL.
  const char *name;
  // The drawn graph's note on it, or NULL.
  const char *note;
  // The name of its zone, or NULL.
  const char *zone;
  // `start`, `exit`, `boss`, `rest`, `ambush`, `trap`, `prize` or `empty`.
  const char *role;
  // `rect`, `disc`, `octagon`, `ell`, `star`, `cross`, `cave` or `template`.
  const char *shape;
  // Whether it is one of the small chambers of `content.leaves`.
  bool leaf;
  // Its hops from the start, or `DG_NONE`.
  int32_t depth;
  // Its gate region, or `DG_NONE`.
  int32_t region;
  // The middle, or where an ell's arms meet.
  DgPoint center;
  // That of a disc, and otherwise 0.
  double radius;
  // Its corners. A disc has none.
  DgPoints outline;
  // The outlines of the solid blocks in it.
  const DgPoints *holes;
  // Their count.
  size_t hole_count;
  // Its tags.
  const char *const *tags;
  // Their count.
  size_t tag_count;
  // Its obstacles.
  const DgProp *props;
  // Their count.
  size_t prop_count;
  // The name of its template, or NULL if it is not hand-made.
  const char *template_name;
  // How that template lies.
  DgPose pose;
  // The named places of that template.
  const DgMarker *markers;
  // Their count.
  size_t marker_count;
} DgRoom;

// A place where corridors meet.
typedef struct {
  // What links call it.
  int32_t id;
  // Its floor, from 0.
  int32_t floor;
  // What the drawn graph calls it, or NULL.
  const char *name;
  // Its middle.
  DgPoint center;
} DgJunction;

// A way between two rooms or junctions.
typedef struct {
  // `corridor`, `stairs`, `lift` or `tunnel`.
  const char *kind;
  // The id of the room or junction at one end.
  int32_t from;
  // That at the other.
  int32_t to;
  // A corridor's middle line, the point of stairs or a lift, or a tunnel's point in each room.
  DgPoints path;
  // The items that must all be held to pass.
  const int32_t *required_items;
  // Their count.
  size_t required_item_count;
  // Whether it is a bare door in a wall that two rooms share.
  bool doorway;
  // Whether it leads only from `from` to `to`.
  bool one_way;
  // Whether a small key must be spent on it, once.
  bool small_key;
  // Whether its doors look like wall until the player finds them.
  bool secret;
  // Whether it has a `lock_at`, as every locked link has.
  bool has_lock_at;
  // Where on the path its lock stands.
  DgPoint lock_at;
} DgLink;

// Where a corridor meets a room. Its locks, and whether it is secret, are its link's.
typedef struct {
  // The same in every export. Ids have gaps.
  int32_t id;
  // The id of its room. For a doorway, that of its link's `from`.
  int32_t room;
  // The corridor behind it.
  int32_t link;
  // The middle of the opening, on the room's outline.
  DgPoint at;
  // Where to put the door itself: `at` or, in a doorway, half way through the wall.
  DgPoint hangs_at;
  // The unit vector out of the room.
  DgPoint outward;
  // The width of the opening.
  double width;
} DgDoor;

// Something to take or to pull.
typedef struct {
  // `key`, `switch`, `objective`, `small_key` or `lever`.
  const char *kind;
  // Its name.
  const char *name;
  // The id of the room in which it lies.
  int32_t room;
  // Whether it has a place in that room.
  bool has_at;
  // That place.
  DgPoint at;
  // The items that must be held before it can be gained.
  const int32_t *needs;
  // Their count.
  size_t need_count;
} DgItem;

// All floors of a dungeon. The id of a link or an item is its position here.
typedef struct {
  // The floors.
  const DgFloor *floors;
  // Their count.
  size_t floor_count;
  // The rooms, in the order of their ids. `dg_dungeon_room` finds one by its id.
  const DgRoom *rooms;
  // Their count.
  size_t room_count;
  // The junctions, in the order of their ids.
  const DgJunction *junctions;
  // Their count.
  size_t junction_count;
  // The links.
  const DgLink *links;
  // Their count.
  size_t link_count;
  // The doors, in the order of their ids. A doorway has one, and a junction none.
  const DgDoor *doors;
  // Their count.
  size_t door_count;
  // The items.
  const DgItem *items;
  // Their count.
  size_t item_count;
} DgDungeon;

// Why a function returned NULL.
typedef struct {
  // What sort of failure it is.
  DgErrorKind kind;
  // What is wrong.
  const char *message;
  // The field, option or argument at fault, such as `grid.cols`, or NULL.
  const char *field;
  // The line of the mistake in the text that was read, from 1, or else 0.
  size_t line;
  // Its character in that line, from 1, or else 0.
  size_t column;
  // What might mend it.
  const char *const *hints;
  // Their count.
  size_t hint_count;
} DgError;

// Where a function puts its error, or NULL when it succeeds. Pass NULL if you want none.
typedef DgError **DgErrorOut;

// The content of a file, or a text.
typedef struct {
  // A NUL follows them, so text can be used as a string.
  const char *data;
  // Their count, without that NUL.
  size_t size;
} DgBytes;

// UTF-8 that ends in a NUL. dg reads it during the call, and does not keep it.
typedef const char *DgText;

// A tile, counted from the upper left, or a step from one to the next.
typedef struct {
  // Its column.
  int32_t x;
  // Its row.
  int32_t y;
} DgTile;

// A door of a dungeon, on tiles.
typedef struct {
  // The same in every export.
  int32_t id;
  // Its corridor, which says what opens it.
  int32_t link;
  // The id of the room that it touches, or `DG_NONE` part way along a corridor.
  int32_t room;
  // The tiles that shut it.
  const DgTile *tiles;
  // Their count.
  size_t tile_count;
  // A step out of its room or, without one, toward the link's `to` end.
  DgTile facing;
  // The only step by which it may be crossed, or (0, 0) if it is not one-way.
  DgTile one_way;
  // Whether the link's lock stands here.
  bool locked;
  // Whether it looks like wall until it is found.
  bool secret;
} DgTileDoor;

// The tile of an item, or of one end of stairs, a lift or a tunnel.
typedef struct {
  // The id of the item or the link.
  int32_t id;
  // Its tile.
  DgTile tile;
} DgPlaced;

// The tile of an obstacle.
typedef struct {
  // The obstacle.
  DgProp prop;
  // Its tile.
  DgTile tile;
} DgTileProp;

// A room of a `rooms`, `bsp` or `hybrid` map.
typedef struct {
  // Its upper left tile.
  DgTile corner;
  // In tiles.
  int32_t width;
  // In tiles.
  int32_t height;
  // `empty` or `boss`.
  const char *role;
} DgTileRoom;

// A kind of tile of a `wfc` map.
typedef struct {
  // Its name, with its rotation.
  const char *name;
  // Its open sides, summed as in `wall_masks`. One can walk between two that are open to each other.
  uint8_t open_sides;
} DgTileKind;

// One floor as tiles. The tile (x, y) is at `y * width + x` in each list that has one for each tile.
typedef struct {
  // In tiles.
  int32_t width;
  // In tiles.
  int32_t height;
  // The upper left corner of the first tile, in the map's pixels.
  DgPoint origin;
  // The side of a tile, in the map's pixels.
  double tile_size;
  // For each tile, whether one can walk on it. Doors are floor.
  const bool *is_floor;
  // For each tile, the id of its room, or `DG_NONE`.
  const int32_t *room_ids;
  // For each tile, the sum of its neighbours that are wall: north 1, north-east 2, east 4, and so
  // on clockwise. All beyond the grid is wall.
  const uint8_t *wall_masks;
  // Whether it has a start. Only a `wfc` map with no floor has none.
  bool has_start;
  // Whether it has an exit, as all but `wfc` maps have.
  bool has_exit;
  // Where the player starts.
  DgTile start;
  // Where the floor ends.
  DgTile exit;
  // A dungeon's doors.
  const DgTileDoor *doors;
  // Their count.
  size_t door_count;
  // A dungeon's items.
  const DgPlaced *items;
  // Their count.
  size_t item_count;
  // The ends of a dungeon's stairs, lifts and tunnels.
  const DgPlaced *shafts;
  // Their count.
  size_t shaft_count;
  // A dungeon's obstacles. Their tiles are floor.
  const DgTileProp *props;
  // Their count.
  size_t prop_count;
  // The rooms of a map that is not a dungeon. The id of each is its position here.
  const DgTileRoom *rooms;
  // Their count.
  size_t room_count;
  // For each tile of a `wfc` map, a position in `kinds`. NULL for other maps.
  const uint16_t *cells;
  // The kinds of tile of a `wfc` map.
  const DgTileKind *kinds;
  // Their count.
  size_t kind_count;
} DgGrid;

// What every map can tell.
typedef struct {
  // The seed that it was made from.
  const char *seed;
  // Whether it is floors of rooms and corridors, and not one grid.
  bool is_dungeon;
  // How many floors it has. A grid has 1.
  int32_t floor_count;
  // The attempts that it took, counting the one that succeeded.
  uint32_t attempts;
} DgMapInfo;

// A rule that a map breaks.
typedef struct {
  // The rule's name, such as `V2`.
  const char *rule;
  // The rule, the place and the amount.
  const char *message;
  // The floor of a dungeon, from 0, or `DG_NONE`.
  int32_t floor;
  // Whether it has a place.
  bool has_at;
  // That place, in a dungeon's pixels or a grid's tiles.
  DgPoint at;
} DgViolation;

// A list of violations.
typedef struct {
  // The violations.
  const DgViolation *violations;
  // Their count.
  size_t count;
} DgViolations;

// One metric of one floor.
typedef struct {
  // The floor, from 0.
  int32_t floor;
  // The metric's name.
  const char *name;
  // NaN where the floor has no such thing, like the girth of a tree.
  double value;
} DgStat;

// A list of metrics, floor by floor.
typedef struct {
  // The metrics.
  const DgStat *stats;
  // Their count.
  size_t count;
} DgStats;

// A way to win a map. A dungeon's has links, nodes and items, and a grid's has tiles.
typedef struct {
  // The links, in the order walked.
  const int32_t *links;
  // Their count.
  size_t link_count;
  // The start, then the room or junction to which each link leads.
  const int32_t *nodes;
  // Their count.
  size_t node_count;
  // The items, in the order gained.
  const int32_t *items;
  // Their count.
  size_t item_count;
  // A shortest path, from the start to the exit.
  const DgTile *tiles;
  // Their count.
  size_t tile_count;
  // The same as numbered steps for people.
  const char *text;
} DgSolution;

// A spec that ships with dg.
typedef struct {
  // What `dg_spec_preset` takes.
  const char *name;
  // What it makes, in a sentence.
  const char *description;
} DgPreset;

// A list of presets.
typedef struct {
  // The presets.
  const DgPreset *presets;
  // Their count.
  size_t count;
} DgPresets;

// A list of texts.
typedef struct {
  // The texts.
  const char *const *texts;
  // Their count.
  size_t count;
} DgTexts;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// A flag that is not yet raised.
DgCancel *dg_cancel_new(void);

// Raises it for good, and returns at once. NULL is ignored.
void dg_cancel_request(const DgCancel *cancel);

// The rooms, links, doors and items of a `dungeon` or a `campaign`.
DgDungeon *dg_map_dungeon(const DgMap *map, DgErrorOut error);

// The room of that id, or NULL if there is none. It is part of `dungeon`: do not free it.
//
// # Safety
// `dungeon` is NULL, or as `dg_map_dungeon` gave it.
const DgRoom *dg_dungeon_room(const DgDungeon *dungeon, int32_t id);

// Up to `count` places in a room for bodies of that radius, clear of its walls, doors, props and
// items and of each other. They follow from the map's seed, and each `salt` gives others.
// `away_from_doors` is the least distance from a body's edge to any door.
DgPoints *dg_map_spawn_points(const DgMap *map, int32_t room, int32_t count, double radius, uint64_t salt, double away_from_doors, DgErrorOut error);

// The content of the map's file in a format of `dg export --format`, such as `png` or `tmx`.
// `options` is NULL, or JSON such as `{"theme": "player", "floor": 0}`.
DgBytes *dg_map_export(const DgMap *map, DgText format, DgText options, DgErrorOut error);

// The PNG to which `tmx`, `tmj` and `tscn` files with the same options refer.
DgBytes *dg_map_tile_image(const DgMap *map, DgText options, DgErrorOut error);

// A floor of any map, counted from 0, as tiles of `tile_size` pixels. A size of 0 is the default.
// A map that is already a grid keeps its tiles, and the size is only its scale.
DgGrid *dg_map_grid(const DgMap *map, int32_t floor, double tile_size, DgErrorOut error);

// The map for a seed, which is a number such as `"7"` or any phrase. It has passed validation.
// `cancel` may be NULL.
DgMap *dg_generate(const DgSpec *spec, DgText seed, const DgCancel *cancel, DgErrorOut error);

// The stored map in a text, whose `syntax` is `json` or `ron`.
DgMap *dg_map_read(DgText text, DgText syntax, DgErrorOut error);

// The stored map in a file.
DgMap *dg_map_open(DgText path, DgErrorOut error);

// Its seed, its kind and its count of floors.
DgMapInfo *dg_map_info(const DgMap *map, DgErrorOut error);

// Frees a handle, a result or an error, with all that it points to. NULL is ignored.
//
// # Safety
// `result` came straight from a function of dg, has not been freed, and is in use on no thread.
void dg_free(const void *result);

// Every rule that the map breaks. A generated map breaks none.
DgViolations *dg_map_validate(const DgMap *map, DgErrorOut error);

// Measures the map. `metrics` is names with commas between them, or `all`.
// NULL is all but a grid's costly `diameter`.
DgStats *dg_map_stats(const DgMap *map, DgText metrics, DgErrorOut error);

// A way to win the map. A `wfc` map has nothing to win, which is an error.
DgSolution *dg_map_solve(const DgMap *map, DgErrorOut error);

// The release of the library, such as `0.2.0`.
DgBytes *dg_version(DgErrorOut error);

// The specs that ship with dg.
DgPresets *dg_presets(DgErrorOut error);

// The JSON Schema of specs, with each field's description, default and limits.
DgBytes *dg_schema(DgErrorOut error);

// The preset of that name.
DgSpec *dg_spec_preset(DgText name, DgErrorOut error);

// The spec in a `.ron`, `.json` or `.dot` file, with the rooms, graphs and image that it names.
DgSpec *dg_spec_open(DgText path, DgErrorOut error);

// The spec in a text, whose `syntax` is `ron`, `json` or `dot`.
// The files that it names lead from `folder`. If that is NULL, no file is opened.
DgSpec *dg_spec_read(DgText text, DgText syntax, DgText folder, DgErrorOut error);

// A `wfc` spec in a text, with the content of the PNG file that its `sample.image` names.
//
// # Safety
// `image` points to `size` bytes.
DgSpec *dg_spec_read_with_image(DgText text, DgText syntax, const uint8_t *image, size_t size, DgErrorOut error);

// A new spec with those changes, each written as for `dg generate --set`, such as `grid.cols=8`.
// `folder` is as for `dg_spec_read`.
//
// # Safety
// `changes` points to `count` texts.
DgSpec *dg_spec_with(const DgSpec *spec, const DgText *changes, size_t count, DgText folder, DgErrorOut error);

// A new spec for exactly `count` rooms, as with `dg generate --rooms`. A grid is sized to suit.
DgSpec *dg_spec_with_rooms(const DgSpec *spec, uint32_t count, DgErrorOut error);

// The spec as JSON, with every field. It reads back without the files that it named.
DgBytes *dg_spec_json(const DgSpec *spec, DgErrorOut error);

// The spec as RON, with a comment on each field.
DgBytes *dg_spec_ron(const DgSpec *spec, DgErrorOut error);

// What the spec may hold but is unlikely to mean, such as a field that has no effect.
DgTexts *dg_spec_warnings(const DgSpec *spec, DgErrorOut error);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* DG_H */
