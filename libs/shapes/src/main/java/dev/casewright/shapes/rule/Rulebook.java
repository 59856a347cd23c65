package dev.casewright.shapes.rule;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.RowSet;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rules that a puzzle may hide. No two mean the same, and each fits some rows but not all. */
public final class Rulebook {
    /** In characters. */
    public static final int LONGEST_FILE = 16_000;

    public static final int MOST_ADDED = 20;
    /** Each holds up to 5.4 MB of its own. */
    static final int BOOKS_KEPT = 4;

    private static @Nullable Rulebook shipped;

    private final List<NamedRule> rules;
    private final List<String> ids;
    private final Map<String, Rulebook> recent = new LinkedHashMap<>(2 * BOOKS_KEPT, 1, true);

    private Rulebook(List<NamedRule> rules) {
        this.rules = List.copyOf(rules);
        this.ids = rules.stream().map(NamedRule::id).toList();
    }

    /** Read at the first call. A rule's rows are worked out only when someone asks for them. */
    public static synchronized Rulebook shipped() {
        if (shipped == null) {
            shipped = readShipped();
        }
        return shipped;
    }

    /** This book, and after it the rules in the text of someone's file. */
    public Rulebook with(String file) {
        if (file.isEmpty()) {
            return this;
        }
        if (file.length() > LONGEST_FILE) {
            throw new BadInputException("", "is " + file.length() + " characters long; the limit is " + LONGEST_FILE);
        }
        synchronized (recent) {
            Rulebook book = recent.computeIfAbsent(file, this::adding);
            if (recent.size() > BOOKS_KEPT) {
                recent.remove(recent.keySet().iterator().next());
            }
            return book;
        }
    }

    public List<NamedRule> all() {
        return rules;
    }

    /** The id may be in any letter case. */
    public Optional<NamedRule> find(String id) {
        int index = Names.indexOf(id, ids);
        return index < 0 ? Optional.empty() : Optional.of(rules.get(index));
    }

    /** Throws a {@code BadInputException} with no place if there is no such rule. */
    public NamedRule named(String id) {
        return find(id).orElseThrow(
                        () -> new BadInputException("", "no rule " + Names.quote(id) + "; " + Names.advice(id, ids)));
    }

    private static Rulebook readShipped() {
        try (InputStream in = Objects.requireNonNull(Rulebook.class.getResourceAsStream("shipped.rules"))) {
            String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            return new Rulebook(RuleFile.read(text, Integer.MAX_VALUE).stream()
                    .map(RuleFile.Entry::rule)
                    .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Rulebook adding(String file) {
        List<NamedRule> all = new ArrayList<>(rules);
        for (RuleFile.Entry entry : RuleFile.read(file, MOST_ADDED)) {
            Optional<String> objection = objection(entry.rule(), all);
            if (objection.isPresent()) {
                throw new BadInputException(
                        entry.place(), "the rule " + Names.quote(entry.rule().id()) + " " + objection.get());
            }
            all.add(entry.rule());
        }
        return new Rulebook(all);
    }

    private static Optional<String> objection(NamedRule added, List<NamedRule> others) {
        if (Names.indexOf(added.id(), others.stream().map(NamedRule::id).toList()) >= 0) {
            return Optional.of("has the id of another; give it one of its own");
        }
        RowSet rows = added.rule().rows();
        if (rows.isEmpty() || rows.count() == Row.COUNT) {
            return Optional.of(rows.isEmpty() ? "is never true: no row fits it" : "is always true: every row fits it");
        }
        return others.stream()
                .filter(other -> other.rule().rows().equals(rows))
                .findFirst()
                .map(other -> "means the same as " + Names.quote(other.id()) + " (" + other.name() + ")");
    }
}
