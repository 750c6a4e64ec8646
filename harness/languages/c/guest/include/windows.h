/* Only what console exercises use: pauses, code pages and colours. */
#pragma once
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
extern "C" {
#endif
typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef unsigned long DWORD;
typedef void *HANDLE;
#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_OUTPUT_HANDLE ((DWORD)-11)
void Sleep(DWORD milliseconds);
BOOL SetConsoleOutputCP(UINT page);
BOOL SetConsoleCP(UINT page);
HANDLE GetStdHandle(DWORD which);
BOOL SetConsoleTextAttribute(HANDLE console, WORD colours);
#ifdef __cplusplus
}
#endif
