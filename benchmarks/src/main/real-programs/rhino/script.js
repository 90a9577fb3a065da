function* primes(limit) {
    var found = [];
    for (var n = 2; n < limit; n++) {
        if (found.every(p => n % p)) { found.push(n); yield n; }
    }
}
print(Array.from(primes(40)).join(' '));
print(JSON.stringify({words: 'wheat and chaff'.match(/\w+/g).sort(), when: new Date(0).toISOString()}));
print(new Map([[1, 'a']]).get(1), new Uint8Array([1, 258])[1], Math.hypot(3, 4), (2n ** 70n).toString());
try { null.x; } catch (e) { print(e.name + ': ' + e.message); }
var list = new java.util.ArrayList();
list.add('from Java');
print(list);
new java.lang.Runnable({run: () => print('adapted')}).run();
print(<a><b>xml</b></a>.b);
