package dev.casewright.catalog;

import dev.casewright.catalog.Records.Damage;
import dev.casewright.input.BadInputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where each record of a file begins, and its id. The records themselves stay on the disk. */
final class Index {
    /** The most lines that hold anything. */
    static final int MAX_LINES = 1_000_000;

    /** A larger file is skimmed, since parsing all of it would take seconds. */
    static final long READ_WHOLE = 32_000_000;

    private static final int MOST_DAMAGE_KEPT = 20;

    private final Path path;
    private final long readWhole;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Damage> damage = new ArrayList<>();

    /** The ids of lines that looked sound and were not. Skimming reads such lines whole. */
    private final Set<String> doubted = new HashSet<>();

    private int damaged;
    private int damagedBeforeLastEntry;
    private boolean skimmed;
    private @Nullable Stamp stamp;

    Index(Path path, long readWhole) {
        this.path = path;
        this.readWhole = readWhole;
    }

    List<Entry> entries() {
        return entries;
    }

    List<Damage> firstDamage() {
        return List.copyOf(damage);
    }

    int damaged() {
        return damaged;
    }

    boolean isSkimmed() {
        return skimmed;
    }

    /** Catches up with the file. If it has only grown, the lines before the last record are not read again. */
    void refresh(FileChannel file) throws IOException {
        Stamp now = Stamp.of(path);
        if (now.equals(stamp)) {
            return;
        }
        boolean grown = stamp != null && now.grewFrom(stamp) && lastEntryStands(file);
        scan(grown ? resume(file) : restart(file), now, now.size() > readWhole, unused -> {});
    }

    /** Reads every line whole. */
    void check(FileChannel file, Consumer<Damage> onDamage) throws IOException {
        scan(restart(file), Stamp.of(path), false, onDamage);
    }

    /** Has the next refresh read this record's line whole. */
    void doubt(Entry entry) {
        doubted.add(entry.id());
        stamp = null;
    }

    void forget() {
        stamp = null;
    }

    private LineScanner restart(FileChannel file) throws IOException {
        stamp = null;
        entries.clear();
        damage.clear();
        damaged = 0;
        skimmed = false;
        return LineScanner.at(file, 0, 1);
    }

    private LineScanner resume(FileChannel file) throws IOException {
        stamp = null;
        Entry last = entries.remove(entries.size() - 1);
        damage.removeIf(one -> one.line() > last.line());
        damaged = damagedBeforeLastEntry;
        return last.scanner(file);
    }

    private boolean lastEntryStands(FileChannel file) throws IOException {
        if (entries.isEmpty()) {
            return false;
        }
        Entry last = entries.get(entries.size() - 1);
        LineScanner lines = last.scanner(file);
        return lines.advance() && lines.offset() == last.offset() && last.id().equals(Glance.idOf(lines));
    }

    private void scan(LineScanner lines, Stamp now, boolean skimming, Consumer<Damage> onDamage) throws IOException {
        skimmed |= skimming;
        while (lines.advance()) {
            if (entries.size() + damaged == MAX_LINES) {
                throw new IOException("it is too long; the limit is " + MAX_LINES + " lines");
            }
            // The last line is the one that a crash tears, and it may tear just after a brace.
            boolean isLast = lines.end() >= now.size() - 1;
            String glanced = Glance.idOf(lines);
            try {
                String id = glanced != null && skimming && !isLast && !doubted.contains(glanced)
                        ? glanced
                        : Records.parse(lines).record().id();
                entries.add(new Entry(id, lines.offset(), lines.number()));
                damagedBeforeLastEntry = damaged;
            } catch (BadInputException e) {
                if (glanced != null) {
                    doubted.add(glanced);
                }
                Damage found = new Damage(lines.number(), String.valueOf(e.getMessage()));
                if (++damaged <= MOST_DAMAGE_KEPT) {
                    damage.add(found);
                }
                onDamage.accept(found);
            }
        }
        stamp = now;
    }

    record Entry(String id, long offset, long line) {
        LineScanner scanner(FileChannel file) throws IOException {
            return LineScanner.at(file, offset, line);
        }
    }

    private record Stamp(@Nullable Object file, long size, FileTime modified) {
        static Stamp of(Path path) throws IOException {
            BasicFileAttributes now = Files.readAttributes(path, BasicFileAttributes.class);
            return new Stamp(now.fileKey(), now.size(), now.lastModifiedTime());
        }

        boolean grewFrom(Stamp before) {
            return Objects.equals(file, before.file) && size > before.size;
        }
    }
}
