package shop.net;

import shop.model.Item;

class ItemCodec implements Runnable {
    static Item decode(byte[] bytes) {
        return null;
    }

    static Item copy(Item item) {
        return item;
    }

    @Override
    public void run() {}
}
