package dev.casewright.catalog;

import java.util.List;

/** The tags and stats that one kind of puzzle has, which are all the names that a {@link Filter} may use. */
public record Vocabulary(List<Tag> tags, List<Stat> stats) {
    public Vocabulary {
        tags = List.copyOf(tags);
        stats = List.copyOf(stats);
    }

    public List<String> tagNames() {
        return tags.stream().map(Tag::name).toList();
    }

    public List<String> statNames() {
        return stats.stream().map(Stat::name).toList();
    }

    /** The record's tags that describe only the question. A tag that isn't known might spoil, so it is left out. */
    public List<String> harmlessTags(PuzzleRecord record) {
        return tags.stream()
                .filter(tag -> !tag.spoils())
                .map(Tag::name)
                .filter(record.tags()::contains)
                .toList();
    }

    /**
     * Something that a puzzle has or lacks.
     *
     * @param name in upper case
     * @param spoils whether it describes the answer, or the way to it
     */
    public record Tag(String name, String meaning, boolean spoils) {}

    /**
     * A number that every puzzle of the kind has. Any of them may spoil.
     *
     * @param name in lower case
     */
    public record Stat(String name, String meaning) {}
}
