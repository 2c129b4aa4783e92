/* Heads for the nearest food, and avoids only the next crash. Build it with: cc bot.c -o bot */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { int x, y; } Cell;

static const struct { const char *name; int dx, dy; } MOVES[] = {
    {"up", 0, -1}, {"right", 1, 0}, {"down", 0, 1}, {"left", -1, 0},
};

/* The JSON just after the next `key`, or NULL. The arena writes no spaces, so this is enough. */
static const char *after(const char *json, const char *key) {
    const char *found = strstr(json, key);
    return found ? found + strlen(key) : NULL;
}

/* Reads the next cell of a list such as [[1,2],[3,4]], and moves past it. 0 at the list's end. */
static int next_cell(const char **list, Cell *cell) {
    int length = 0;
    sscanf(*list, "%*1[[,][%d,%d]%n", &cell->x, &cell->y, &length);
    *list += length;
    return length > 0;
}

static int contains(const char *list, Cell wanted) {
    for (Cell cell; next_cell(&list, &cell);)
        if (cell.x == wanted.x && cell.y == wanted.y) return 1;
    return 0;
}

static Cell own_head(const char *state) {
    const char *body = after(state, "\"snakes\":");
    for (int seat = atoi(after(state, "\"you\":")); seat >= 0; seat--) body = after(body, "\"body\":");
    Cell head;
    next_cell(&body, &head);
    return head;
}

static int is_free(const char *state, Cell cell) {
    if (cell.x < 0 || cell.x >= atoi(after(state, "\"width\":"))) return 0;
    if (cell.y < 0 || cell.y >= atoi(after(state, "\"height\":"))) return 0;
    for (const char *body = state; (body = after(body, "\"body\":"));)
        if (contains(body, cell)) return 0;
    return !contains(after(state, "\"obstacles\":"), cell);
}

static int cost(const char *state, Cell cell) {
    if (!is_free(state, cell)) return 9999;
    int nearest = 999;
    const char *foods = after(state, "\"foods\":");
    for (Cell food; next_cell(&foods, &food);) {
        int distance = abs(cell.x - food.x) + abs(cell.y - food.y);
        if (distance < nearest) nearest = distance;
    }
    return nearest;
}

int main(void) {
    static char state[1 << 20]; /* Ten times the longest line. */
    while (fgets(state, sizeof state, stdin)) {
        Cell head = own_head(state);
        int best = 0, costs[4];
        for (int move = 0; move < 4; move++) {
            costs[move] = cost(state, (Cell){head.x + MOVES[move].dx, head.y + MOVES[move].dy});
            if (costs[move] < costs[best]) best = move;
        }
        puts(MOVES[best].name);
        fflush(stdout);
    }
    return 0;
}
