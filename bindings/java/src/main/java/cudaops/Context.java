package cudaops;

/** A thread's scope and device. They are kept here, not in C, so that they follow a virtual thread. */
final class Context {
    private static final ThreadLocal<Context> CURRENT = ThreadLocal.withInitial(Context::new);

    /** The innermost scope, which another thread may have closed, or null. */
    Scope scope;

    /** 0 stands for the default device. */
    long deviceToken;

    private Context() {}

    static Context current() {
        return CURRENT.get();
    }
}
