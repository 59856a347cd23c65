package dev.casewright.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Field;
import dev.casewright.kinds.Studio;
import dev.casewright.mystery.casefile.CaseOptions;
import dev.casewright.mystery.casefile.CaseRecord;

/** Turns out cases, which are bare if their options ask for no story. */
final class CasePress extends Press {
    /** Options that can't be met are refused here, before any work. */
    CasePress(JsonNode options, String seed, Studio studio) {
        super(
                CaseRecord.KIND,
                options,
                seed,
                CaseOptions.read(Field.root(options)).spec().story() ? studio : null);
    }
}
