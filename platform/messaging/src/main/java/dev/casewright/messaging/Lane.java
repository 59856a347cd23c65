package dev.casewright.messaging;

import io.smallrye.mutiny.Uni;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Where an {@code @Incoming} method puts its records. {@link Lanes} opens one. */
@FunctionalInterface
public interface Lane {
    /** Completes as soon as the lane can take another record, which is most often before this one is handled. */
    Uni<Void> accept(Message<byte[]> message);
}
