package dev.casewright.cli.export;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.cli.console.Text;
import dev.casewright.input.BadInputException;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Roles;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;

/** A CSV with a row for each record, and a column for each stat, or member that its kind names, that any of them has. */
public final class Spreadsheet implements Edition {
    static final int MAX_ROWS = 250_000;
    static final int MAX_STATS = 500;

    /** The most characters that a spreadsheet keeps in a cell, less one for the apostrophe. */
    private static final int LONGEST_TEXT = 32_766;

    private static final long MAX_CHARACTERS = 100_000_000;
    private static final List<String> COLUMNS = List.of("id", "kind", "title", "grade", "seed", "candidate", "tags");
    private static final CSVFormat FORMAT =
            CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.NON_NUMERIC).get();

    /** Without this mark, Excel doesn't read the file as UTF-8. */
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    /** All that begins with no letter, as formulas and numbers do, and also TRUE, FALSE, "March 3" and "USD 5". */
    private static final Pattern RISKY =
            Pattern.compile("(?is)\\P{L}.*|(?:true|false)\\s*|\\p{L}++[\\P{L}&&\\D]*+\\d\\P{L}*+(?:[ap]m\\s*)?");

    /** An id may begin with a digit, and still be no number. */
    private static final Pattern DIGEST = Pattern.compile("(?!\\d++(?:e\\d++)?$)[0-9a-f]{12,}");

    private final Roles<Curator> curators = Roles.load(Curator.class);
    private final Set<String> headings = new LinkedHashSet<>();
    private final List<Row> rows = new ArrayList<>();
    private long characters;

    /** Kept as text, which takes least memory. The columns that later rows bring are added as empty cells. */
    private record Row(String text, int headings) {}

    /** Puts an apostrophe before text that a spreadsheet would take for something else. */
    static String asText(String text) {
        return RISKY.matcher(text).matches() && !DIGEST.matcher(text).matches() ? "'" + text : text;
    }

    @Override
    public Runnable prepare(PuzzleRecord record, String place) {
        JsonNode story = record.story();
        List<@Nullable Object> cells = new ArrayList<>(List.of(
                cell("id", record.id()),
                cell("kind", record.kind()),
                cell("story.title", story == null ? "" : story.path("title").asText("")),
                cell("grade", curators.of(record.kind()).grade(record)),
                cell("seed", record.seed()),
                record.candidate(),
                cell("tags", String.join(" ", record.tags()))));
        Map<String, @Nullable Object> further = new LinkedHashMap<>();
        for (String name : curators.of(record.kind()).columns()) {
            JsonNode member = record.member(name);
            further.put(name, member.isTextual() ? cell(name, member.asText()) : member.numberValue());
        }
        record.stats()
                .properties()
                .forEach(stat ->
                        further.putIfAbsent(stat.getKey(), stat.getValue().numberValue()));
        return () -> add(cells, further);
    }

    @Override
    public String write(OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        text.write(BYTE_ORDER_MARK);
        FORMAT.printRecord(
                text,
                Stream.concat(COLUMNS.stream(), headings.stream())
                        .map(Spreadsheet::asText)
                        .toArray());
        for (Row row : rows) {
            text.write(row.text() + FORMAT.getDelimiterString().repeat(headings.size() - row.headings()));
            FORMAT.println(text);
        }
        text.flush();
        return Text.count(rows.size(), "puzzle");
    }

    private static String cell(String place, String text) {
        if (text.length() > LONGEST_TEXT) {
            throw new BadInputException(place, "too long for a cell; the limit is " + LONGEST_TEXT + " characters");
        }
        return asText(text);
    }

    private void add(List<@Nullable Object> cells, Map<String, @Nullable Object> further) {
        headings.addAll(further.keySet());
        headings.forEach(name -> cells.add(further.get(name)));
        Row row = new Row(FORMAT.format(cells.toArray()), headings.size());
        rows.add(row);
        characters += row.text().length();
        if (rows.size() > MAX_ROWS || headings.size() > MAX_STATS || characters > MAX_CHARACTERS) {
            throw new BadInputException(
                    "",
                    "a CSV holds at most " + MAX_ROWS + " puzzles, " + MAX_STATS + " stats and " + MAX_CHARACTERS
                            + " characters");
        }
    }
}
