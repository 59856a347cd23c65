package dev.casewright.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Field;
import dev.casewright.kinds.Certifier;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Roles;
import dev.casewright.kinds.Studio;
import dev.casewright.mystery.casefile.CaseOptions;
import dev.casewright.mystery.casefile.CaseRecord;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns out one seed's cases by the road that the services take: draw, certify, narrate. */
final class CasePress implements Supply {
    private final Drawer drawer = Roles.load(Drawer.class).of(CaseRecord.KIND);
    private final JsonNode options;
    private final String seed;
    private final boolean usesAModel;
    private final @Nullable Telling telling;

    /** Options that can't be met are refused here, before any work. */
    CasePress(JsonNode options, String seed, Studio studio) {
        this.options = options;
        this.seed = seed;
        this.usesAModel = studio.writer() != null;
        this.telling = CaseOptions.read(Field.root(options)).spec().story() ? Telling.load(options, studio) : null;
    }

    /** Hands the texts of the first {@code count} fair records to the reader, some at a time. */
    void run(int count, int threads, Function<PuzzleRecord, String> format, Consumer<List<String>> reader) {
        new Search<>(this, Quota.plain(count), threads, format).run(reader);
    }

    @Override
    public List<PuzzleRecord> drafts(long candidate) {
        return drawer.drafts(options, seed, candidate);
    }

    @Override
    public Optional<String> objection(PuzzleRecord draft) {
        return telling == null ? Optional.empty() : telling.certifier().objection(draft);
    }

    @Override
    public PuzzleRecord finish(PuzzleRecord draft) {
        return telling == null ? draft : telling.narrator().narrate(draft);
    }

    @Override
    public boolean isCostly() {
        return usesAModel;
    }

    /** The roles that only a case with a story needs. */
    private record Telling(Certifier certifier, Narrator narrator) {
        static Telling load(JsonNode options, Studio studio) {
            Narrator narrator = Roles.load(Narrator.class).of(CaseRecord.KIND).in(studio);
            narrator.check(options);
            return new Telling(Roles.load(Certifier.class).of(CaseRecord.KIND), narrator);
        }
    }
}
