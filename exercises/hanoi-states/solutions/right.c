#include <stdio.h>

/* Each peg's disks as text, and where that text ends at each height. */
static char text[3][1024];
static int ends[3][251], height[3], moves_left;

static void push(int peg, int disk) {
    int end = ends[peg][height[peg]];
    ends[peg][++height[peg]] = end + sprintf(text[peg] + end, " %d", disk);
}

static void show(void) {
    for (int peg = 0; peg < 3; peg++) {
        text[peg][ends[peg][height[peg]]] = '\0';
        printf("%c=>%s%s\n", 'A' + peg, height[peg] ? "  " : "", text[peg]);
    }
    printf("\n");
}

static void move(int n, int from, int to, int aux) {
    if (n == 0 || moves_left == 0) return;
    move(n - 1, from, aux, to);
    if (moves_left == 0) return;
    height[from]--;
    push(to, n);
    moves_left--;
    show();
    move(n - 1, aux, to, from);
}

int main(void) {
    int n, problem = 0;
    while (scanf("%d %d", &n, &moves_left) == 2 && n > 0) {
        height[0] = height[1] = height[2] = 0;
        for (int disk = n; disk > 0; disk--) push(0, disk);
        printf("Problem #%d\n\n", ++problem);
        show();
        move(n, 0, 2, 1);
    }
    return 0;
}
