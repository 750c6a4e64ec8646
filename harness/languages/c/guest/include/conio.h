#pragma once
#ifdef __cplusplus
extern "C" {
#endif
int getch(void);
int getche(void);
int _getch(void);
int _getche(void);
int kbhit(void);
int _kbhit(void);
void clrscr(void);
#ifdef __cplusplus
}
#endif
