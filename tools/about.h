/* What the command says of itself. */
#ifndef RNG_TOOLS_ABOUT_H
#define RNG_TOOLS_ABOUT_H

void show_help(void);
void show_list(void);
void show_version(void);

#endif
