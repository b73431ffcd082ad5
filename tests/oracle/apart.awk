# Reads colours, one a line, as six hexadecimal digits or as a number in a terminal's 6x6x6 cube.
# Prints the least CIE76 distance between two that are under `span` lines apart, with normal sight,
# protanopia or deuteranopia. The matrices, for linear RGB at severity 1, are those of Machado,
# Oliveira and Fernandes (2009).

function channel(colour, i,    step) {
    if (length(colour) == 6)
        return 16 * index("123456789abcdef", substr(colour, 2 * i - 1, 1)) + index("123456789abcdef", substr(colour, 2 * i, 1))
    step = int((colour - 16) / 6 ^ (3 - i)) % 6
    return step ? 55 + 40 * step : 0
}

function linear(value) {
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ^ 2.4
}

function multiply(matrix, from, to,    i, m) {
    split(matrix, m, " ")
    for (i = 1; i <= 3; i++)
        to[i] = m[3 * i - 2] * from[1] + m[3 * i - 1] * from[2] + m[3 * i] * from[3]
}

function store_lab(colour, sight,    i, rgb, seen, xyz) {
    for (i = 1; i <= 3; i++)
        rgb[i] = linear(channel(colour, i) / 255)
    multiply(sights[sight], rgb, seen)
    for (i = 1; i <= 3; i++)
        seen[i] = seen[i] < 0 ? 0 : seen[i] > 1 ? 1 : seen[i]
    # To XYZ, with each row divided by that of the white point, D65.
    multiply("0.43395 0.37621 0.18984  0.21267 0.71516 0.07217  0.01776 0.10947 0.87277", seen, xyz)
    for (i = 1; i <= 3; i++)
        xyz[i] = xyz[i] > 0.008856 ? xyz[i] ^ (1 / 3) : 7.787 * xyz[i] + 16 / 116
    L[NR, sight] = 116 * xyz[2] - 16
    a[NR, sight] = 500 * (xyz[1] - xyz[2])
    b[NR, sight] = 200 * (xyz[2] - xyz[3])
}

BEGIN {
    sights["normal"] = "1 0 0  0 1 0  0 0 1"
    sights["protanopia"] = "0.152286 1.052583 -0.204868  0.114503 0.786281 0.099216  -0.003882 -0.048116 1.051998"
    sights["deuteranopia"] = "0.367322 0.860646 -0.227968  0.280085 0.672501 0.047413  -0.011820 0.042940 0.968881"
    least = 999
}

{
    for (s in sights) {
        store_lab($1, s)
        for (n = NR - 1; n > 0 && n > NR - span; n--) {
            distance = sqrt((L[n, s] - L[NR, s]) ^ 2 + (a[n, s] - a[NR, s]) ^ 2 + (b[n, s] - b[NR, s]) ^ 2)
            least = distance < least ? distance : least
        }
    }
}

END { print NR, int(least) }
