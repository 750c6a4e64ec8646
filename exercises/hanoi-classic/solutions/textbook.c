#include <stdio.h>
#include <math.h>

void shift(int discs, char from, char to, char aux);

void main( )
{
    int discs, count;
    printf("Enter the Number of Discs: ");
    scanf("%d", &discs);
    count = pow(2, discs) - 1;
    printf("The Number of moves required are: %d", count);
    shift(discs, 'A', 'C', 'B');
}

void shift(int discs, char from, char to, char aux)
{
    if (discs == 1)
        printf("\nMove the disc from %c to %c", from, to);
    else
    {
        shift(discs - 1, from, aux, to);
        printf("\nMove the disc from %c to %c", from, to);
        shift(discs - 1, aux, from, to);
    }
}
