#include "svg_ready.h"

#include "alloc.h"
#include "hash.h"

// Its parts, nodes and stops follow it.
typedef struct entry {
    uint64_t file_hash;
    svg_drawing drawing;
} entry;

static buffer in_use;

static uint64_t hash_of(const buffer *file) {
    return hash_bytes(HASH_START, file->bytes, file->length);
}

void svg_ready_add(buffer *list, const buffer *file, const svg_drawing *read) {
    entry head = {hash_of(file),
                  {read->width, read->height, read->scale, NULL, read->part_count, read->part_count,
                   NULL, read->node_count, read->node_count, NULL, read->stop_count,
                   read->stop_count}};
    buffer_add_bytes(list, &head, sizeof head);
    buffer_add_bytes(list, read->parts, read->part_count * sizeof(svg_part));
    buffer_add_bytes(list, read->nodes, read->node_count * sizeof(svg_node));
    buffer_add_bytes(list, read->stops, read->stop_count * sizeof(svg_stop));
}

void svg_ready_use(buffer list) {
    buffer_free(&in_use);
    in_use = list;
}

static void *copy_of(size_t at, size_t length) {
    return length ? memcpy(alloc_check(malloc(length)), in_use.bytes + at, length) : NULL;
}

bool svg_ready_find(const buffer *file, svg_drawing *copy) {
    uint64_t wanted = in_use.length ? hash_of(file) : 0;
    for (size_t at = 0; at < in_use.length;) {
        entry head;
        memcpy(&head, in_use.bytes + at, sizeof head);
        size_t parts = at + sizeof head;
        size_t nodes = parts + head.drawing.part_count * sizeof(svg_part);
        size_t stops = nodes + head.drawing.node_count * sizeof(svg_node);
        at = stops + head.drawing.stop_count * sizeof(svg_stop);
        if (head.file_hash == wanted) {
            *copy = head.drawing;
            copy->parts = copy_of(parts, nodes - parts);
            copy->nodes = copy_of(nodes, stops - nodes);
            copy->stops = copy_of(stops, at - stops);
            return true;
        }
    }
    return false;
}
