#include "merge.h"

#include <elf.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Bytes that grow at their end.
typedef struct {
  FILE *stream;
  char *bytes;
  size_t size;
} Buffer;

typedef struct {
  const char *name;
  Elf64_Shdr header;
  Buffer content;
  Buffer relocations;
  struct Symbol *symbol;
} Section;

// The name comes first, so that a symbol is its own key.
typedef struct Symbol {
  const char *name;
  Elf64_Sym entry;
  Elf64_Word index;
  struct Symbol *next;
} Symbol;

// Where a section of an input has gone. The index is 0 if it has not been copied.
typedef struct {
  Elf64_Section index;
  Elf64_Xword offset;
} Placement;

typedef struct {
  const char *bytes;
  const Elf64_Shdr *sections;
  size_t section_count;
  const char *section_names;
  Placement *placements;
  const Elf64_Sym *entries;
  Symbol **symbols;
} Input;

typedef struct {
  Section *sections;
  Elf64_Section section_count;
  Symbol *first_symbol;
  Symbol **last_symbol;
  void *globals;
  Buffer strings;
} Output;

static int compare_texts(const void *left, const void *right) { return strcmp(left, right); }

static int compare_symbols(const void *left, const void *right) {
  return strcmp(((const Symbol *)left)->name, ((const Symbol *)right)->name);
}

static void *required(void *memory) {
  if (memory == NULL) {
    abort();
  }
  return memory;
}

void add_name(Names *names, const char *name) {
  required(tsearch(name, &names->tree, compare_texts));
}

// Returns the offset of the new bytes. Padding is zero, and in code it is never reached.
static size_t append(Buffer *buffer, const void *bytes, size_t size, size_t alignment) {
  if (buffer->stream == NULL) {
    buffer->stream = required(open_memstream(&buffer->bytes, &buffer->size));
  }
  size_t offset = (size_t)ftell(buffer->stream);
  for (; alignment > 1 && offset % alignment != 0; offset++) {
    (void)fputc(0, buffer->stream);
  }
  if (fwrite(bytes, 1, size, buffer->stream) != size || fflush(buffer->stream) != 0) {
    abort();
  }
  return offset;
}

static Elf64_Word add_string(Output *output, const char *text) {
  return (Elf64_Word)append(&output->strings, text, strlen(text) + 1, 1);
}

static Symbol *add_symbol(Output *output, const char *name, Elf64_Sym entry) {
  Symbol *symbol = allocate(1, sizeof *symbol);
  *symbol = (Symbol){.name = name, .entry = entry};
  *output->last_symbol = symbol;
  output->last_symbol = &symbol->next;
  return symbol;
}

static Elf64_Section section_like(Output *output, const char *name, const Elf64_Shdr *header) {
  for (Elf64_Section i = 1; i < output->section_count; i++) {
    const Section *known = &output->sections[i];
    if (strcmp(known->name, name) == 0 && known->header.sh_type == header->sh_type &&
        known->header.sh_flags == header->sh_flags &&
        known->header.sh_entsize == header->sh_entsize) {
      return i;
    }
  }
  Section *section = &output->sections[output->section_count];
  *section = (Section){.name = name, .header = *header};
  section->header.sh_size = 0;
  section->symbol = add_symbol(output, "",
                               (Elf64_Sym){.st_info = ELF64_ST_INFO(STB_LOCAL, STT_SECTION),
                                           .st_shndx = output->section_count});
  return output->section_count++;
}

static void place_section(Output *output, Input *input, size_t index) {
  const Elf64_Shdr *header = &input->sections[index];
  const char *name = input->section_names + header->sh_name;
  Elf64_Section target = section_like(output, name, header);
  Elf64_Shdr *joined = &output->sections[target].header;
  // Every part says the same in these.
  if (joined->sh_size > 0 && (header->sh_type == SHT_NOTE || strcmp(name, ".comment") == 0)) {
    return;
  }
  // Padding would read as the end of the frames.
  size_t alignment =
      strcmp(name, ".eh_frame") == 0 || header->sh_addralign == 0 ? 1 : header->sh_addralign;
  size_t offset = header->sh_type == SHT_NOBITS
                      ? (joined->sh_size + alignment - 1) / alignment * alignment
                      : append(&output->sections[target].content, input->bytes + header->sh_offset,
                               header->sh_size, alignment);
  joined->sh_size = offset + header->sh_size;
  if (header->sh_addralign > joined->sh_addralign) {
    joined->sh_addralign = header->sh_addralign;
  }
  input->placements[index] = (Placement){target, offset};
}

static bool lies_in_section(Elf64_Sym entry) {
  return entry.st_shndx != SHN_UNDEF && entry.st_shndx < SHN_LORESERVE;
}

static Symbol *place_symbol(Output *output, const Input *input, const char *name, Elf64_Sym entry) {
  if (lies_in_section(entry)) {
    entry.st_value += input->placements[entry.st_shndx].offset;
    entry.st_shndx = input->placements[entry.st_shndx].index;
  }
  if (ELF64_ST_TYPE(entry.st_info) == STT_SECTION) {
    return output->sections[entry.st_shndx].symbol;
  }
  if (ELF64_ST_BIND(entry.st_info) == STB_LOCAL) {
    return add_symbol(output, name, entry);
  }
  Symbol **known = (Symbol **)tfind(&(Symbol){.name = name}, &output->globals, compare_symbols);
  if (known == NULL) {
    return *(Symbol **)required(
        tsearch(add_symbol(output, name, entry), &output->globals, compare_symbols));
  }
  if (entry.st_shndx != SHN_UNDEF) {
    (*known)->entry = entry;
  }
  return *known;
}

static bool lies_in_dropped_section(const Input *input, Elf64_Sym entry) {
  return lies_in_section(entry) && input->placements[entry.st_shndx].index == 0;
}

static void place_symbols(Output *output, Input *input, const Elf64_Shdr *table) {
  size_t count = table->sh_size / sizeof(Elf64_Sym);
  const char *names = input->bytes + input->sections[table->sh_link].sh_offset;
  input->entries = (const Elf64_Sym *)(input->bytes + table->sh_offset);
  input->symbols = (Symbol **)allocate(count, sizeof(Symbol *));
  for (size_t i = 1; i < count; i++) {
    Elf64_Sym entry = input->entries[i];
    if (ELF64_ST_TYPE(entry.st_info) == STT_FILE) {
      output->first_symbol->name = names + entry.st_name;
    } else if (!lies_in_dropped_section(input, entry)) {
      input->symbols[i] = place_symbol(output, input, names + entry.st_name, entry);
    }
  }
}

static Input place_input(Output *output, const char *bytes) {
  const Elf64_Ehdr *file = (const Elf64_Ehdr *)bytes;
  Input input = {.bytes = bytes,
                 .sections = (const Elf64_Shdr *)(bytes + file->e_shoff),
                 .section_count = file->e_shnum,
                 .placements = allocate(file->e_shnum, sizeof(Placement))};
  input.section_names = bytes + input.sections[file->e_shstrndx].sh_offset;
  const Elf64_Shdr *symbols = NULL;
  for (size_t i = 1; i < input.section_count; i++) {
    Elf64_Word type = input.sections[i].sh_type;
    if (type == SHT_SYMTAB) {
      symbols = &input.sections[i];
    } else if (type != SHT_STRTAB && type != SHT_RELA) {
      place_section(output, &input, i);
    }
  }
  place_symbols(output, &input, required((void *)symbols));
  return input;
}

// Returns the index of the first global one.
static Elf64_Word write_symbols(Output *output, Names locals, Buffer *table) {
  for (Symbol *symbol = output->first_symbol; symbol != NULL; symbol = symbol->next) {
    Elf64_Sym *entry = &symbol->entry;
    if (ELF64_ST_BIND(entry->st_info) != STB_LOCAL &&
        tfind(symbol->name, &locals.tree, compare_texts) != NULL) {
      entry->st_info = ELF64_ST_INFO(STB_LOCAL, ELF64_ST_TYPE(entry->st_info));
      entry->st_other &= (unsigned char)~ELF64_ST_VISIBILITY(~0U);
    }
  }
  append(table, &(Elf64_Sym){0}, sizeof(Elf64_Sym), 1);
  Elf64_Word count = 1;
  Elf64_Word first_global = 0;
  for (int is_global = 0; is_global <= 1; is_global++) {
    first_global = count;
    for (Symbol *symbol = output->first_symbol; symbol != NULL; symbol = symbol->next) {
      if ((ELF64_ST_BIND(symbol->entry.st_info) != STB_LOCAL) == is_global) {
        symbol->index = count++;
        symbol->entry.st_name = *symbol->name == '\0' ? 0 : add_string(output, symbol->name);
        append(table, &symbol->entry, sizeof(Elf64_Sym), 1);
      }
    }
  }
  return first_global;
}

static void place_relocations(Output *output, const Input *input, const Elf64_Shdr *table) {
  Placement target = input->placements[table->sh_info];
  Elf64_Rela *rows =
      memcpy(allocate(table->sh_size, 1), input->bytes + table->sh_offset, table->sh_size);
  for (Elf64_Rela *row = rows; row < rows + (table->sh_size / sizeof *row); row++) {
    size_t symbol = ELF64_R_SYM(row->r_info);
    if (ELF64_ST_TYPE(input->entries[symbol].st_info) == STT_SECTION) {
      row->r_addend += (Elf64_Sxword)input->placements[input->entries[symbol].st_shndx].offset;
    }
    row->r_offset += target.offset;
    row->r_info =
        ELF64_R_INFO(symbol == 0 ? 0 : input->symbols[symbol]->index, ELF64_R_TYPE(row->r_info));
  }
  append(&output->sections[target.index].relocations, rows, table->sh_size, 1);
  free(rows);
}

static void write_section(Buffer *file, Buffer *headers, Elf64_Shdr header, const Buffer *content) {
  header.sh_offset =
      append(file, content->size > 0 ? content->bytes : "", content->size, sizeof(Elf64_Xword));
  header.sh_size = header.sh_type == SHT_NOBITS ? header.sh_size : content->size;
  append(headers, &header, sizeof header, 1);
}

// The sections keep their indices; the symbols, the relocations and the strings follow.
static Field write_file(Output *output, Elf64_Ehdr head, const Buffer *symbols,
                        Elf64_Word first_global) {
  Buffer file = {0};
  Buffer headers = {0};
  append(&file, &head, sizeof head, 1);
  append(&headers, &(Elf64_Shdr){0}, sizeof(Elf64_Shdr), 1);
  Elf64_Section strings_index = output->section_count + 1;
  for (Section *at = output->sections + 1; at < output->sections + output->section_count; at++) {
    at->header.sh_name = add_string(output, at->name);
    write_section(&file, &headers, at->header, &at->content);
    strings_index += at->relocations.size > 0;
  }
  write_section(&file, &headers,
                (Elf64_Shdr){.sh_name = add_string(output, ".symtab"),
                             .sh_type = SHT_SYMTAB,
                             .sh_link = strings_index,
                             .sh_info = first_global,
                             .sh_addralign = sizeof(Elf64_Xword),
                             .sh_entsize = sizeof(Elf64_Sym)},
                symbols);
  for (Elf64_Section i = 1; i < output->section_count; i++) {
    if (output->sections[i].relocations.size > 0) {
      char *name = format(".rela%s", output->sections[i].name);
      write_section(&file, &headers,
                    (Elf64_Shdr){.sh_name = add_string(output, name),
                                 .sh_type = SHT_RELA,
                                 .sh_flags = SHF_INFO_LINK,
                                 .sh_link = output->section_count,
                                 .sh_info = i,
                                 .sh_addralign = sizeof(Elf64_Xword),
                                 .sh_entsize = sizeof(Elf64_Rela)},
                    &output->sections[i].relocations);
      free(name);
    }
  }
  Elf64_Shdr strings = {.sh_name = add_string(output, ".strtab"), .sh_type = SHT_STRTAB};
  write_section(&file, &headers, strings, &output->strings);
  head.e_shoff = append(&file, headers.bytes, headers.size, sizeof(Elf64_Xword));
  head.e_shnum = strings_index + 1;
  head.e_shstrndx = strings_index;
  (void)fclose(file.stream);
  return (Field){memcpy(file.bytes, &head, sizeof head), file.size};
}

Field merge_objects(const Field *objects, size_t count, Names locals) {
  size_t most_sections = 1;
  for (size_t i = 0; i < count; i++) {
    most_sections += ((const Elf64_Ehdr *)objects[i].bytes)->e_shnum;
  }
  Output output = {.sections = allocate(most_sections, sizeof(Section)), .section_count = 1};
  output.last_symbol = &output.first_symbol;
  add_string(&output, "");
  add_symbol(&output, "",
             (Elf64_Sym){.st_info = ELF64_ST_INFO(STB_LOCAL, STT_FILE), .st_shndx = SHN_ABS});
  Input *inputs = allocate(count, sizeof *inputs);
  for (size_t i = 0; i < count; i++) {
    inputs[i] = place_input(&output, objects[i].bytes);
  }
  Buffer symbols = {0};
  Elf64_Word first_global = write_symbols(&output, locals, &symbols);
  for (const Input *input = inputs; input < inputs + count; input++) {
    for (size_t i = 1; i < input->section_count; i++) {
      if (input->sections[i].sh_type == SHT_RELA) {
        place_relocations(&output, input, &input->sections[i]);
      }
    }
  }
  return write_file(&output, *(const Elf64_Ehdr *)objects[0].bytes, &symbols, first_global);
}
