/* A bot for any of the games, which makes the first legal move. In Qwirkle that is `greedy`.
 *
 *     cc -O2 -o bot examples/first_move_bot.c
 *     movewright qwirkle tournament cmd:./bot medium
 *
 * It needs two keys of a message, so it does without a JSON library.
 */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Past the string that starts at `text`. */
static const char *skip_string(const char *text) {
    for (text++; *text && *text != '"'; text++)
        if (*text == '\\' && text[1]) text++;
    return *text ? text + 1 : text;
}

static int starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* The value of a quoted key of the outermost object, or "". */
static const char *value_of(const char *text, const char *key) {
    for (int depth = 0; *text;) {
        if (*text == '"') {
            const char *end = skip_string(text), *colon = end + strspn(end, " ");
            if (depth == 1 && *colon == ':' && starts_with(text, key))
                return colon + 1 + strspn(colon + 1, " ");
            text = end;
        } else {
            depth += (*text == '{' || *text == '[') - (*text == '}' || *text == ']');
            text++;
        }
    }
    return text;
}

int main(void) {
    char *line = NULL;
    size_t size = 0;
    while (getline(&line, &size, stdin) > 0) {
        const char *type = value_of(line, "\"type\"");
        const char *move = strchr(value_of(line, "\"moves\""), '"');
        if (starts_with(type, "\"start\""))
            puts("{\"type\": \"ready\"}");
        else if (starts_with(type, "\"choose\"") && move)
            printf("{\"type\": \"move\", \"move\": %.*s}\n", (int)(skip_string(move) - move), move);
        fflush(stdout); /* Or the answer would wait in a buffer. */
    }
    free(line);
    return 0;
}
