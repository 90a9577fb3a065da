package shop.model;

import java.io.Serializable;

@shop.Keep
public abstract class Entity implements Serializable, Named {
    private static final long serialVersionUID = 1;

    @shop.Keep.Json
    protected long id;

    protected Entity() {}

    Entity(long id) {}

    public long getId() {
        return id;
    }

    public void setId(long id) {}

    abstract void check();

    private void audit() {}
}
