package dev.casewright.catalog;

import dev.casewright.catalog.Index.Entry;
import dev.casewright.catalog.Records.Damage;
import dev.casewright.catalog.Records.Line;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A file of records, one a line, which other runs may be changing. It holds no record in memory and keeps nothing
 * open. Any failure is a {@link BadInputException} that names the file and the cause. An instance is for one thread.
 */
public final class CollectionFile {
    private final Path path;
    private final Index index;

    CollectionFile(Path path, long readWhole) {
        this.path = path;
        this.index = new Index(path, readWhole);
    }

    /** A file that must exist. */
    public static CollectionFile open(Path path) {
        CollectionFile file = at(path);
        file.refresh();
        return file;
    }

    /** A file that is not read yet, and that {@link #add} will make if it is missing. */
    public static CollectionFile at(Path path) {
        return new CollectionFile(path, Index.READ_WHOLE);
    }

    /** Makes the file if it is missing, so that a bad path is heard of before any work. */
    public static Appender appendTo(Path path) {
        LockedFile.write(path, file -> true);
        return new Appender(path);
    }

    public Path path() {
        return path;
    }

    /** Whether a path leads to this file, by any spelling or link. */
    public boolean isAt(Path other) {
        try {
            return Files.isSameFile(path, other);
        } catch (IOException e) {
            // One of them is missing or out of reach, and the caller will hear so when it uses that one.
            return false;
        }
    }

    /** Catches up with what other runs have done to the file. */
    public void refresh() {
        LockedFile.read(path, file -> {
            index.refresh(file);
            return true;
        });
    }

    /** The records' ids in the file's order, as they were when it was last read. */
    public List<String> ids() {
        return index.entries().stream().map(Entry::id).toList();
    }

    public int size() {
        return index.entries().size();
    }

    public String id(int position) {
        return index.entries().get(position).id();
    }

    /** How many lines are known to hold no record. */
    public int damaged() {
        return index.damaged();
    }

    /** The first few of those. */
    public List<Damage> firstDamage() {
        return index.firstDamage();
    }

    /** Whether the file is so large that lines which begin and end as records do were taken on trust. */
    public boolean isSkimmed() {
        return index.isSkimmed();
    }

    /** Reads every line whole, and reports each that holds no record. */
    public void check(Consumer<Damage> onDamage) {
        LockedFile.read(path, file -> {
            index.check(file, onDamage);
            return true;
        });
    }

    /** The record at a position, from 0. Empty if its line turns out damaged or gone, as a refresh will then show. */
    public Optional<Line> read(int position) {
        Entry entry = index.entries().get(position);
        return LockedFile.read(path, file -> read(entry, entry.scanner(file)));
    }

    /** Appends a line as it was written, unless the file has that puzzle. Says whether it did. */
    public boolean add(Line line) {
        return LockedFile.write(path, file -> {
            boolean isNew = find(line.record().id(), file.reader()).isEmpty();
            if (isNew) {
                file.append(line.text().getBytes(StandardCharsets.UTF_8));
                file.force();
            }
            return isNew;
        });
    }

    /** Takes out each line that holds this puzzle, and says how many there were. Damaged lines stay. */
    public int remove(String id) {
        return LockedFile.write(path, file -> {
            // The cuts must come from the file as it is under this lock, whatever its size and time may say.
            List<Rewrite.Cut> cuts = new ArrayList<>();
            LineScanner lines = LineScanner.at(file.reader(), 0, 1);
            while (lines.advance()) {
                if (id.equals(Glance.idOf(lines)) && holding(id, lines).isPresent()) {
                    long from = lines.offset();
                    cuts.add(new Rewrite.Cut(from, lines.finishLine()));
                }
            }
            if (!cuts.isEmpty()) {
                index.forget();
                Rewrite.without(cuts, path, file.reader());
            }
            return cuts.size();
        });
    }

    private Optional<Line> find(String id, FileChannel file) throws IOException {
        index.refresh(file);
        for (Entry entry : index.entries()) {
            Optional<Line> line = entry.id().equals(id) ? read(entry, entry.scanner(file)) : Optional.empty();
            if (line.isPresent()) {
                return line;
            }
        }
        return Optional.empty();
    }

    private Optional<Line> read(Entry entry, LineScanner lines) throws IOException {
        Optional<Line> line = lines.advance() ? holding(entry.id(), lines) : Optional.empty();
        if (line.isEmpty()) {
            index.doubt(entry);
        }
        return line;
    }

    private static Optional<Line> holding(String id, LineScanner lines) {
        try {
            return Optional.of(Records.parse(lines))
                    .filter(line -> line.record().id().equals(id));
        } catch (BadInputException e) {
            // The index reports the damage.
            return Optional.empty();
        }
    }

    /** Adds whole lines, each under the file's lock, and holds nothing back: a run may be stopped at any moment. */
    public static final class Appender implements AutoCloseable {
        private final Path path;

        private Appender(Path path) {
            this.path = path;
        }

        public void append(PuzzleRecord record) {
            byte[] line = Json.text(record).getBytes(StandardCharsets.UTF_8);
            LockedFile.write(path, file -> {
                file.append(line);
                return true;
            });
        }

        /** Waits until the disk has every line. */
        @Override
        public void close() {
            // An interrupt would close the channel, and a run that was stopped wants its lines saved all the same.
            boolean interrupted = Thread.interrupted();
            try {
                LockedFile.write(path, file -> {
                    file.force();
                    return true;
                });
            } finally {
                if (interrupted) {
                    Thread.currentThread().interrupt();
                }
            }
        }
    }
}
