// What differs between Windows and the rest. A function that fails sets errno.
#ifndef SYSTEM_H
#define SYSTEM_H

#include "path.h"

#include <stdint.h>
#include <stdio.h>
#include <sys/stat.h>

// 64 bits that nobody can foretell, for seeds.
uint64_t system_entropy(void);

// Makes standard output UTF-8 with "\n" ending its lines, as it is everywhere but on Windows.
// After either kind of preparing, a write past the limit on a file's size fails as on a full disk.
void system_prepare_terminal(void);
bool system_is_terminal(FILE *stream);
// For the program with a window: finds the terminal that it was started from, if there is one, and
// has large images go back to the system as soon as they are freed.
void system_prepare_window_program(void);
// Whether somebody will see what goes to standard error. After a double click nobody does.
bool system_errors_are_read(void);

// At least 1.
int system_core_count(void);

// These are empty when the system cannot say.
file_path system_program_path(void);
file_path system_data_folder(void);
file_path system_real_path(const char *path);

// Never waits, even for a pipe with no writer.
FILE *system_open_to_read(const char *path);
// Fails when the file exists. A private one is its owner's alone from the start.
FILE *system_create(const char *path, bool is_private);
void system_make_private(const char *path);
// Waits until what was flushed is on the disk.
bool system_sync(FILE *file);
bool system_replace(const char *from, const char *to);
// Fails with EEXIST when `to` exists.
bool system_rename_new(const char *from, const char *to);
bool system_make_folder(const char *path);
int64_t system_changed_at(const struct stat *facts);
void system_set_changed_at(const char *path, int64_t seconds);

// A claim on a file, which is made if need be. It ends with the program, however that ends.
typedef enum system_claim { SYSTEM_LOCKED, SYSTEM_BUSY, SYSTEM_CANNOT_LOCK } system_claim;
system_claim system_lock(const char *path, int *lock);
void system_unlock(int lock);

#endif
